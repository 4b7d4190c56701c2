import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        long[] cables = new long[input.nextInt()];
        int needed = input.nextInt();
        long longest = 0;
        for (int i = 0; i < cables.length; i++) {
            cables[i] = input.nextLong();
            longest = Math.max(longest, cables[i]);
        }

        long best = 0;
        long low = 1;
        long high = longest;
        while (low < high) {
            long middle = (low + high) / 2;
            long pieces = 0;
            for (long cable : cables) {
                pieces += cable / middle;
            }
            if (pieces >= needed) {
                best = middle;
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        System.out.println(best);
    }
}

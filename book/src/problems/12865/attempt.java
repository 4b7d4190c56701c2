import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int itemCount = input.nextInt();
        int capacity = input.nextInt();

        int[] best = new int[capacity + 1];
        for (int item = 0; item < itemCount; item++) {
            int weight = input.nextInt();
            int value = input.nextInt();
            for (int room = weight; room <= capacity; room++) {
                int withItem = best[room - weight] + value;
                best[room] = Math.max(best[room], withItem);
            }
        }
        System.out.println(best[capacity]);
    }
}

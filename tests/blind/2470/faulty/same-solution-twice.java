// Mistake: the pointers may meet, so one solution is mixed with itself.
import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int[] a = new int[n];
        for (int i = 0; i < n; i++) a[i] = nextInt();
        Arrays.sort(a);
        int left = 0, right = n - 1, best = Integer.MAX_VALUE, x = 0, y = 0;
        while (left <= right) {
            int sum = a[left] + a[right];
            if (Math.abs(sum) < best) {
                best = Math.abs(sum);
                x = a[left];
                y = a[right];
            }
            if (sum < 0) left++;
            else right--;
        }
        System.out.println(x + " " + y);
    }
}

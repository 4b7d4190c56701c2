// Mistake: the total value is kept in an int.
import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), k = nextInt();
        int[][] jewels = new int[n][];
        for (int i = 0; i < n; i++) jewels[i] = new int[] {nextInt(), nextInt()};
        int[] bags = new int[k];
        for (int i = 0; i < k; i++) bags[i] = nextInt();
        Arrays.sort(jewels, (a, b) -> a[0] - b[0]);
        Arrays.sort(bags);
        PriorityQueue<Integer> heap = new PriorityQueue<>(Collections.reverseOrder());
        int total = 0;
        int j = 0;
        for (int bag : bags) {
            while (j < n && jewels[j][0] <= bag) heap.add(jewels[j++][1]);
            if (!heap.isEmpty()) total += heap.poll();
        }
        System.out.println(total);
    }
}

// Mistake: a negative cycle is recognised only by the distance of city 1 going below zero.
import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt();
        final long INF = Long.MAX_VALUE;
        int[][] edges = new int[m][];
        for (int i = 0; i < m; i++) edges[i] = new int[] {nextInt(), nextInt(), nextInt()};
        long[] d = new long[n + 1];
        Arrays.fill(d, INF);
        d[1] = 0;
        for (int step = 1; step <= n; step++)
            for (int[] e : edges)
                if (d[e[0]] != INF && d[e[0]] + e[2] < d[e[1]]) {
                    d[e[1]] = d[e[0]] + e[2];
                }
        if (d[1] < 0) System.out.println(-1);
        else for (int i = 2; i <= n; i++) System.out.println(d[i] == INF ? -1 : d[i]);
    }
}

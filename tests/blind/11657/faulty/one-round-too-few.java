// Mistake: a change in round n - 1 is taken for a negative cycle, though a path of n - 1 edges can need that round.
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
        boolean cycle = false;
        for (int step = 1; step <= n; step++)
            for (int[] e : edges)
                if (d[e[0]] != INF && d[e[0]] + e[2] < d[e[1]]) {
                    d[e[1]] = d[e[0]] + e[2];
                    if (step >= n - 1) cycle = true;
                }
        if (cycle) System.out.println(-1);
        else for (int i = 2; i <= n; i++) System.out.println(d[i] == INF ? -1 : d[i]);
    }
}

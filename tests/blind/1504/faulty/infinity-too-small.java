// Mistake: infinity is 800 * 1000, the bound for one leg, but the route has three legs and can be longer.
import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    static final int INF = 800 * 1000;
    static int n;
    static int[][] w;

    static int[] dijkstra(int start) {
        int[] d = new int[n + 1];
        boolean[] done = new boolean[n + 1];
        Arrays.fill(d, INF);
        d[start] = 0;
        while (true) {
            int u = 0;
            for (int i = 1; i <= n; i++) if (!done[i] && d[i] < d[u]) u = i;
            if (u == 0) return d;
            done[u] = true;
            for (int v = 1; v <= n; v++) if (w[u][v] > 0) d[v] = Math.min(d[v], d[u] + w[u][v]);
        }
    }

    public static void main(String[] args) throws IOException {
        n = nextInt();
        int m = nextInt();
        w = new int[n + 1][n + 1];
        for (int i = 0; i < m; i++) {
            int u = nextInt(), v = nextInt();
            w[u][v] = w[v][u] = nextInt();
        }
        int a = nextInt(), b = nextInt();
        int[] da = dijkstra(a), db = dijkstra(b);
        int best = da[b] + Math.min(da[1] + db[n], db[1] + da[n]);
        System.out.println(best >= INF ? -1 : best);
    }
}

// Mistake: the map has no entry for a start vertex without edges.
import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    static Map<Integer, TreeSet<Integer>> graph = new HashMap<>();
    static boolean[] seen;
    static StringBuilder out = new StringBuilder();

    static void dfs(int u) {
        seen[u] = true;
        out.append(u).append(' ');
        for (int v : graph.get(u)) if (!seen[v]) dfs(v);
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt(), start = nextInt();
        for (int i = 0; i < m; i++) {
            int u = nextInt(), v = nextInt();
            graph.computeIfAbsent(u, x -> new TreeSet<>()).add(v);
            graph.computeIfAbsent(v, x -> new TreeSet<>()).add(u);
        }
        seen = new boolean[n + 1];
        dfs(start);
        out.append('\n');
        seen = new boolean[n + 1];
        seen[start] = true;
        Queue<Integer> q = new LinkedList<>();
        q.add(start);
        while (!q.isEmpty()) {
            int u = q.poll();
            out.append(u).append(' ');
            for (int v : graph.get(u))
                if (!seen[v]) {
                    seen[v] = true;
                    q.add(v);
                }
        }
        System.out.println(out);
    }
}

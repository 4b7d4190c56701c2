// Mistake: it searches backwards from the goal and queues a building once for every path to it.
import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    public static void main(String[] args) throws IOException {
        int t = nextInt();
        while (t-- > 0) {
            int n = nextInt(), k = nextInt();
            int[] cost = new int[n + 1];
            List<List<Integer>> before = new ArrayList<>();
            for (int i = 0; i <= n; i++) before.add(new ArrayList<>());
            for (int i = 1; i <= n; i++) cost[i] = nextInt();
            for (int i = 0; i < k; i++) {
                int x = nextInt(), y = nextInt();
                before.get(y).add(x);
            }
            int goal = nextInt(), best = 0;
            Queue<int[]> q = new LinkedList<>();
            q.add(new int[] {goal, cost[goal]});
            while (!q.isEmpty()) {
                int[] cur = q.poll();
                best = Math.max(best, cur[1]);
                for (int p : before.get(cur[0])) q.add(new int[] {p, cur[1] + cost[p]});
            }
            System.out.println(best);
        }
    }
}

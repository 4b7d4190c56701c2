// Mistake: the minimum is taken over walls only, and the path that breaks none is forgotten.
import java.io.*;
import java.util.*;

class Main {
    static final int INF = 100000000;
    static int n, m;
    static char[][] grid;
    static int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};

    static int[][] bfs(int sr, int sc) {
        int[][] dist = new int[n][m];
        for (int[] row : dist) Arrays.fill(row, INF);
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        dist[sr][sc] = 1;
        queue.add(new int[] {sr, sc});
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            for (int d = 0; d < 4; d++) {
                int r = now[0] + dr[d], c = now[1] + dc[d];
                if (r < 0 || r >= n || c < 0 || c >= m || dist[r][c] != INF) continue;
                dist[r][c] = dist[now[0]][now[1]] + 1;
                if (grid[r][c] == '0') queue.add(new int[] {r, c});
            }
        }
        return dist;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(in.readLine());
        n = Integer.parseInt(st.nextToken());
        m = Integer.parseInt(st.nextToken());
        grid = new char[n][];
        for (int i = 0; i < n; i++) grid[i] = in.readLine().toCharArray();
        int[][] from = bfs(0, 0), to = bfs(n - 1, m - 1);
        int best = INF;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                if (grid[r][c] == '1') best = Math.min(best, from[r][c] + to[r][c] - 1);
        System.out.println(best == INF ? -1 : best);
    }
}

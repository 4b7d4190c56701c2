// Mistake: cells are numbered from 1 in arrays of 1000, so row or column 1000 is out of range.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.StringTokenizer;

public class Main {
    static int[] dr = {1, 0, -1, 0};
    static int[] dc = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        char[][] grid = new char[1000][];
        for (int i = 1; i <= n; i++) grid[i] = (" " + in.readLine()).toCharArray();
        boolean[][][] seen = new boolean[2][1000][1000];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        seen[0][1][1] = true;
        queue.add(new int[] {1, 1, 0, 1});
        while (!queue.isEmpty()) {
            int[] s = queue.poll();
            if (s[0] == n && s[1] == m) {
                System.out.println(s[3]);
                return;
            }
            for (int i = 0; i < 4; i++) {
                int r = s[0] + dr[i], c = s[1] + dc[i];
                if (r < 1 || r > n || c < 1 || c > m) continue;
                int broken = s[2] + grid[r][c] - '0';
                if (broken > 1 || seen[broken][r][c]) continue;
                seen[broken][r][c] = true;
                queue.add(new int[] {r, c, broken, s[3] + 1});
            }
        }
        System.out.println(-1);
    }
}

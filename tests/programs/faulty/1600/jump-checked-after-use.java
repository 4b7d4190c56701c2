// Mistake: the jump count is tested only after a jump, so K = 0 still allows one.
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;

public class Main {
    static int[] dr = {1, 0, -1, 0, 1, 2, 2, 1, -1, -2, -2, -1};
    static int[] dc = {0, 1, 0, -1, 2, 1, -1, -2, -2, -1, 1, 2};
    static StreamTokenizer in = new StreamTokenizer(new InputStreamReader(new BufferedInputStream(System.in)));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int k = next(), w = next(), h = next();
        int[][] grid = new int[h][w];
        for (int r = 0; r < h; r++)
            for (int c = 0; c < w; c++) grid[r][c] = next();
        boolean[][][] seen = new boolean[31][h][w];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        seen[0][0][0] = true;
        // row, column, jumps used, moves, kinds of move still allowed
        queue.add(new int[] {0, 0, 0, 0, 12});
        while (!queue.isEmpty()) {
            int[] s = queue.poll();
            if (s[0] == h - 1 && s[1] == w - 1) {
                System.out.println(s[3]);
                return;
            }
            for (int i = 0; i < s[4]; i++) {
                int r = s[0] + dr[i], c = s[1] + dc[i], used = s[2], kinds = s[4];
                if (i >= 4 && ++used >= k) kinds = 4;
                if (r < 0 || r >= h || c < 0 || c >= w) continue;
                if (grid[r][c] == 1 || seen[used][r][c]) continue;
                seen[used][r][c] = true;
                queue.add(new int[] {r, c, used, s[3] + 1, kinds});
            }
        }
        System.out.println(-1);
    }
}

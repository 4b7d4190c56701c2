// Mistake: The number of rows is also used as the number of columns.
import java.util.*;

class Solution {
    int walk(String[] maps, char from, char to) {
        int n = maps.length;
        boolean[][] seen = new boolean[n][n];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) if (maps[r].charAt(c) == from) queue.add(new int[] {r, c, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (maps[at[0]].charAt(at[1]) == to) return at[2];
            for (int[] d : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                int r = at[0] + d[0], c = at[1] + d[1];
                if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c] || maps[r].charAt(c) == 'X') continue;
                seen[r][c] = true;
                queue.add(new int[] {r, c, at[2] + 1});
            }
        }
        return -1;
    }

    public int solution(String[] maps) {
        int first = walk(maps, 'S', 'L'), second = walk(maps, 'L', 'E');
        return first < 0 || second < 0 ? -1 : first + second;
    }
}

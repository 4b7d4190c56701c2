// Mistake: the column is checked against n instead of m, which cuts off a wide room.
import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt(), r = nextInt(), c = nextInt(), d = nextInt();
        int[][] room = new int[n][m];
        for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) room[i][j] = nextInt();
        int[] dr = {-1, 0, 1, 0}, dc = {0, 1, 0, -1};
        int count = 0;
        while (true) {
            if (room[r][c] == 0) {
                room[r][c] = 2;
                count++;
            }
            boolean moved = false;
            for (int i = 0; i < 4 && !moved; i++) {
                d = (d + 3) % 4;
                int nr = r + dr[d], nc = c + dc[d];
                if (nr >= 0 && nr < n && nc >= 0 && nc < n && room[nr][nc] == 0) {
                    r = nr;
                    c = nc;
                    moved = true;
                }
            }
            if (moved) continue;
            r -= dr[d];
            c -= dc[d];
            if (room[r][c] == 1) break;
        }
        System.out.println(count);
    }
}

// Mistake: the formula for three quarter turns mirrors the plate instead.
import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static int[] dz = {0, 0, 0, 0, 1, -1}, dr = {1, -1, 0, 0, 0, 0}, dc = {0, 0, 1, -1, 0, 0};
    static int[][][][] plate = new int[5][4][5][5];
    static int[][][] cube = new int[5][][];
    static boolean[] taken = new boolean[5];
    static int[] dist = new int[125], queue = new int[125];
    static int best = 1000;

    static void bfs() {
        if (cube[0][0][0] == 0 || cube[4][4][4] == 0) return;
        Arrays.fill(dist, -1);
        int head = 0, tail = 0;
        dist[0] = 0;
        queue[tail++] = 0;
        while (head < tail) {
            int s = queue[head++];
            for (int i = 0; i < 6; i++) {
                int z = s / 25 + dz[i], r = s / 5 % 5 + dr[i], c = s % 5 + dc[i];
                if (z < 0 || z > 4 || r < 0 || r > 4 || c < 0 || c > 4) continue;
                int to = z * 25 + r * 5 + c;
                if (cube[z][r][c] == 0 || dist[to] >= 0) continue;
                dist[to] = dist[s] + 1;
                queue[tail++] = to;
            }
        }
        if (dist[124] >= 0) best = Math.min(best, dist[124]);
    }

    static void stack(int z) {
        if (best == 12) return;
        if (z == 5) {
            bfs();
            return;
        }
        for (int p = 0; p < 5; p++) {
            if (taken[p]) continue;
            taken[p] = true;
            for (int t = 0; t < 4; t++) {
                cube[z] = plate[p][t];
                stack(z + 1);
            }
            taken[p] = false;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int p = 0; p < 5; p++)
            for (int r = 0; r < 5; r++)
                for (int c = 0; c < 5; c++) {
                    int x = in.nextInt();
                    plate[p][0][r][c] = x;
                    plate[p][1][c][4 - r] = x;
                    plate[p][2][4 - r][4 - c] = x;
                    plate[p][3][4 - c][4 - r] = x;
                }
        stack(0);
        System.out.println(best == 1000 ? -1 : best);
    }
}

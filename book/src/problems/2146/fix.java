import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    // Each island gets a label, counting down from here. Sea is 0.
    static final int FIRST_LABEL = 987_654_321;
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static int side;
    static boolean[][] land = new boolean[100][100];
    static boolean[][] painted = new boolean[100][100];
    static int[][] labels = new int[100][100];
    static int[] table = new int[100 * 100 / 2];

    static boolean isInside(int row, int col) {
        return 0 <= row && row < side && 0 <= col && col < side;
    }

    static void flood(int startRow, int startCol, int label) {
        painted[startRow][startCol] = true;
        labels[startRow][startCol] = label;
        Queue<int[]> todo = new ArrayDeque<>();
        todo.add(new int[] {startRow, startCol});
        while (!todo.isEmpty()) {
            int[] cell = todo.remove();
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                if (!isInside(row, col)) continue;
                if (land[row][col] && labels[row][col] == 0 && !painted[row][col]) {
                    painted[row][col] = true;
                    labels[row][col] = label;
                    todo.add(new int[] {row, col});
                }
            }
        }
    }

    // This searches outwards from all of one island, until it touches another label.
    static int bridgeFrom(int own) {
        boolean[][] seen = new boolean[side][side];
        // Each entry is a row, a column, and the length of the bridge so far.
        Queue<int[]> todo = new ArrayDeque<>();
        for (int row = 0; row < side; row++) {
            for (int col = 0; col < side; col++) {
                if (labels[row][col] == own) todo.add(new int[] {row, col, 0});
            }
        }
        while (!todo.isEmpty()) {
            int[] entry = todo.remove();
            int length = entry[2];
            for (int[] step : STEPS) {
                int row = entry[0] + step[0];
                int col = entry[1] + step[1];
                if (!isInside(row, col)) continue;
                if (labels[row][col] > 0 && labels[row][col] != own) return length;
                if (labels[row][col] == 0 && !seen[row][col]) {
                    seen[row][col] = true;
                    todo.add(new int[] {row, col, length + 1});
                }
            }
        }
        return Integer.MAX_VALUE;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        side = in.nextInt();
        for (int row = 0; row < side; row++) {
            for (int col = 0; col < side; col++) {
                land[row][col] = in.nextInt() == 1;
            }
        }
        int islands = 0;
        for (int row = 0; row < side; row++) {
            for (int col = 0; col < side; col++) {
                if (land[row][col] && labels[row][col] == 0) {
                    int label = FIRST_LABEL - islands;
                    flood(row, col, label);
                    table[islands] = label;
                    islands++;
                }
            }
        }
        int best = Integer.MAX_VALUE;
        for (int island = 0; island < islands; island++) {
            best = Math.min(best, bridgeFrom(FIRST_LABEL - island));
        }
        System.out.println(best);
    }
}

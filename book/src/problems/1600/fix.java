import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final int[][] KNIGHT = {
        {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1},
    };

    static class Walker {
        final int row, col, left, moves;

        Walker(int row, int col, int left, int moves) {
            this.row = row;
            this.col = col;
            this.left = left;
            this.moves = moves;
        }
    }

    static int jumps, rows, cols;
    static boolean[][] blocks;
    static boolean[][][] seen;
    static Queue<Walker> todo = new ArrayDeque<>();

    static void move(Walker walker, int[] offset, int left) {
        int row = walker.row + offset[0];
        int col = walker.col + offset[1];
        if (row < 0 || row >= rows || col < 0 || col >= cols) return;
        if (blocks[row][col] || seen[left][row][col]) return;
        seen[left][row][col] = true;
        todo.add(new Walker(row, col, left, walker.moves + 1));
    }

    static int solve() {
        seen = new boolean[jumps + 1][rows][cols];
        seen[jumps][0][0] = true;
        todo.add(new Walker(0, 0, jumps, 0));
        while (!todo.isEmpty()) {
            Walker walker = todo.remove();
            if (walker.row == rows - 1 && walker.col == cols - 1) return walker.moves;
            for (int[] step : STEPS) move(walker, step, walker.left);
            if (walker.left > 0) {
                for (int[] jump : KNIGHT) move(walker, jump, walker.left - 1);
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        jumps = in.nextInt();
        cols = in.nextInt();
        rows = in.nextInt();
        blocks = new boolean[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                blocks[row][col] = in.nextInt() == 1;
            }
        }
        System.out.println(solve());
    }
}

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static class Walker {
        final int row, col, broken, length;

        Walker(int row, int col, int broken, int length) {
            this.row = row;
            this.col = col;
            this.broken = broken;
            this.length = length;
        }
    }

    static int solve(char[][] walls, int rows, int cols) {
        // There is one layer for each number of walls broken: none, or one.
        boolean[][][] seen = new boolean[2][rows][cols];
        seen[0][0][0] = true;
        Queue<Walker> todo = new ArrayDeque<>();
        todo.add(new Walker(0, 0, 0, 1));
        while (!todo.isEmpty()) {
            Walker walker = todo.remove();
            if (walker.row == rows - 1 && walker.col == cols - 1) return walker.length;
            for (int[] step : STEPS) {
                int row = walker.row + step[0];
                int col = walker.col + step[1];
                if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
                int broken = walker.broken;
                if (walls[row][col] == '1') broken++;
                if (broken <= 1 && !seen[broken][row][col]) {
                    seen[broken][row][col] = true;
                    todo.add(new Walker(row, col, broken, walker.length + 1));
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt();
        int cols = in.nextInt();
        char[][] walls = new char[rows][];
        for (int row = 0; row < rows; row++) {
            walls[row] = in.next().toCharArray();
        }
        System.out.println(solve(walls, rows, cols));
    }
}

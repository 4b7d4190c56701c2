import java.io.*;
import java.util.*;

public class Main {
    static final int[][] MOVES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static int rows, cols;
    static int[][] heights = new int[500][500];

    static int routesFrom(int row, int col) {
        if (row == rows - 1 && col == cols - 1) return 1;
        int routes = 0;
        for (int[] move : MOVES) {
            int nextRow = row + move[0];
            int nextCol = col + move[1];
            if (nextRow < 0 || nextRow >= rows) continue;
            if (nextCol < 0 || nextCol >= cols) continue;
            if (heights[nextRow][nextCol] < heights[row][col]) {
                routes += routesFrom(nextRow, nextCol);
            }
        }
        return routes;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(reader.readLine());
        rows = Integer.parseInt(words.nextToken());
        cols = Integer.parseInt(words.nextToken());
        for (int row = 0; row < rows; row++) {
            words = new StringTokenizer(reader.readLine());
            for (int col = 0; col < cols; col++) {
                heights[row][col] = Integer.parseInt(words.nextToken());
            }
        }
        System.out.println(routesFrom(0, 0));
    }
}

// Mistake: a left turn is (d - 1) % 4, which is -1 when heading right.
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int[][] board = new int[n + 1][n + 1];
        for (int k = sc.nextInt(); k > 0; k--) board[sc.nextInt()][sc.nextInt()] = 1;
        Map<Integer, String> turns = new HashMap<>();
        for (int l = sc.nextInt(); l > 0; l--) turns.put(sc.nextInt(), sc.next());
        int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};
        Deque<int[]> snake = new ArrayDeque<>();
        snake.add(new int[] {1, 1});
        board[1][1] = 2;
        int r = 1, c = 1, d = 0, time = 0;
        while (true) {
            time++;
            r += dr[d];
            c += dc[d];
            if (r < 1 || c < 1 || r > n || c > n || board[r][c] == 2) break;
            if (board[r][c] == 0) {
                int[] tail = snake.poll();
                board[tail[0]][tail[1]] = 0;
            }
            board[r][c] = 2;
            snake.add(new int[] {r, c});
            if (turns.containsKey(time)) d = turns.get(time).equals("D") ? (d + 1) % 4 : (d - 1) % 4;
        }
        System.out.println(time);
    }
}

// Mistake: ladders and snakes are stored from index 1 in arrays of 30, so the thirtieth does not fit.
import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int total = in.nextInt() + in.nextInt();
        int[] from = new int[30], to = new int[30];
        for (int i = 1; i <= total; i++) {
            from[i] = in.nextInt();
            to[i] = in.nextInt();
        }
        int[] dist = new int[101];
        ArrayDeque<Integer> queue = new ArrayDeque<>();
        dist[1] = 1;
        queue.add(1);
        while (!queue.isEmpty()) {
            int cur = queue.poll();
            for (int roll = 1; roll <= 6 && cur + roll <= 100; roll++) {
                int next = cur + roll;
                for (int i = 1; i <= total; i++)
                    if (from[i] == cur + roll) next = to[i];
                if (dist[next] != 0) continue;
                dist[next] = dist[cur] + 1;
                queue.add(next);
            }
        }
        System.out.println(dist[100] - 1);
    }
}

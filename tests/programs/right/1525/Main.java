import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Scanner;

public class Main {
    static int[] ten = {100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1};
    static int[] dr = {-1, 1, 0, 0};
    static int[] dc = {0, 0, -1, 1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int start = 0;
        for (int i = 0; i < 9; i++) start = start * 10 + in.nextInt();
        HashMap<Integer, Integer> dist = new HashMap<>();
        ArrayDeque<Integer> queue = new ArrayDeque<>();
        dist.put(start, 0);
        queue.add(start);
        while (!queue.isEmpty()) {
            Integer cur = queue.poll();
            int d = dist.get(cur);
            if (cur == 123456780) {
                System.out.println(d);
                return;
            }
            int gap = 0;
            while (cur / ten[gap] % 10 != 0) gap++;
            for (int i = 0; i < 4; i++) {
                int r = gap / 3 + dr[i], c = gap % 3 + dc[i];
                if (r < 0 || r > 2 || c < 0 || c > 2) continue;
                int to = r * 3 + c;
                Integer next = cur + cur / ten[to] % 10 * (ten[gap] - ten[to]);
                if (dist.putIfAbsent(next, d + 1) == null) queue.add(next);
            }
        }
        System.out.println(-1);
    }
}

// Mistake: A distance of 0 stands for unreachable, so x equal to y gives -1.
import java.util.*;

class Solution {
    public int solution(int x, int y, int n) {
        int[] dist = new int[y + 1];
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(x);
        while (!queue.isEmpty()) {
            int v = queue.poll();
            for (int w : new int[] {v + n, v * 2, v * 3}) {
                if (w <= y && dist[w] == 0) {
                    dist[w] = dist[v] + 1;
                    queue.add(w);
                }
            }
        }
        return dist[y] == 0 ? -1 : dist[y];
    }
}

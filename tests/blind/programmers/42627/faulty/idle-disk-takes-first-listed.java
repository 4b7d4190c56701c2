// Mistake: An idle disk starts the next job in request order without comparing jobs that arrive at the same moment.
import java.util.*;

class Solution {
    public int solution(int[][] jobs) {
        Arrays.sort(jobs, (a, b) -> a[0] - b[0]);
        PriorityQueue<int[]> queue = new PriorityQueue<>((a, b) -> a[1] - b[1]);
        int now = 0, total = 0, i = 0;
        for (int done = 0; done < jobs.length; done++) {
            while (i < jobs.length && jobs[i][0] <= now) queue.add(jobs[i++]);
            int[] job = queue.isEmpty() ? jobs[i++] : queue.poll();
            now = Math.max(now, job[0]) + job[1];
            total += now - job[0];
        }
        return total / jobs.length;
    }
}

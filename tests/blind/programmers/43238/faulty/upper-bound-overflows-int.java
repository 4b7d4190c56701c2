// Mistake: The upper bound is multiplied as an int before it is stored in a long.
import java.util.*;

class Solution {
    public long solution(int n, int[] times) {
        Arrays.sort(times);
        long low = 1, high = times[times.length - 1] * n, answer = 0;
        while (low <= high) {
            long mid = (low + high) / 2, done = 0;
            for (int t : times) done += mid / t;
            if (done >= n) {
                answer = mid;
                high = mid - 1;
            } else {
                low = mid + 1;
            }
        }
        return answer;
    }
}

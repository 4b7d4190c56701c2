// Mistake: The tie test compares Integer objects with ==, which misses equal values above 127.
import java.util.*;

class Solution {
    public int solution(int[][] data, int col, int row_begin, int row_end) {
        Arrays.sort(data, (a, b) -> {
            Integer x = a[col - 1], y = b[col - 1];
            if (x == y) return b[0] - a[0];
            return x.compareTo(y);
        });
        int answer = 0;
        for (int i = row_begin; i <= row_end; i++) {
            int sum = 0;
            for (int v : data[i - 1]) sum += v % i;
            answer ^= sum;
        }
        return answer;
    }
}

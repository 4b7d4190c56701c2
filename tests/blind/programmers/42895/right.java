import java.util.*;

class Solution {
    public int solution(int N, int number) {
        List<Set<Long>> made = new ArrayList<>();
        made.add(new HashSet<>());
        long repeated = 0;
        for (int count = 1; count <= 8; count++) {
            repeated = repeated * 10 + N;
            Set<Long> cur = new HashSet<>();
            cur.add(repeated);
            for (int left = 1; left < count; left++) {
                for (long a : made.get(left)) {
                    for (long b : made.get(count - left)) {
                        cur.add(a + b);
                        cur.add(a - b);
                        cur.add(a * b);
                        if (b != 0) cur.add(a / b);
                    }
                }
            }
            if (cur.contains((long) number)) return count;
            made.add(cur);
        }
        return -1;
    }
}

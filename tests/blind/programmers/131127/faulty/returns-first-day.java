// Mistake: The program returns the first day that works instead of the number of such days.
import java.util.*;

class Solution {
    public int solution(String[] want, int[] number, String[] discount) {
        Map<String, Integer> goal = new HashMap<>();
        for (int i = 0; i < want.length; i++) goal.put(want[i], number[i]);
        for (int i = 0; i + 10 <= discount.length; i++) {
            Map<String, Integer> window = new HashMap<>();
            for (int j = i; j < i + 10; j++) window.merge(discount[j], 1, Integer::sum);
            if (window.equals(goal)) return i + 1;
        }
        return 0;
    }
}

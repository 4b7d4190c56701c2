import java.util.*;

class Solution {
    public int[] solution(String[] operations) {
        TreeMap<Integer, Integer> counts = new TreeMap<>();
        for (String op : operations) {
            int value = Integer.parseInt(op.substring(2));
            if (op.charAt(0) == 'I') {
                counts.merge(value, 1, Integer::sum);
            } else if (!counts.isEmpty()) {
                int key = value == 1 ? counts.lastKey() : counts.firstKey();
                if (counts.merge(key, -1, Integer::sum) == 0) counts.remove(key);
            }
        }
        if (counts.isEmpty()) return new int[] {0, 0};
        return new int[] {counts.lastKey(), counts.firstKey()};
    }
}

// Mistake: The result is taken with two removals, so a queue with one value left has nothing for the minimum.
import java.util.*;

class Solution {
    public int[] solution(String[] operations) {
        List<Integer> list = new ArrayList<>();
        for (String op : operations) {
            int value = Integer.parseInt(op.substring(2));
            if (op.charAt(0) == 'I') {
                int at = Collections.binarySearch(list, value);
                list.add(at < 0 ? -at - 1 : at, value);
            } else if (!list.isEmpty()) {
                list.remove(value == 1 ? list.size() - 1 : 0);
            }
        }
        int[] answer = new int[2];
        if (!list.isEmpty()) answer[0] = list.remove(list.size() - 1);
        if (!list.isEmpty()) answer[1] = list.remove(0);
        return answer;
    }
}

import java.util.*;

class Solution {
    public int solution(String begin, String target, String[] words) {
        Map<String, Integer> dist = new HashMap<>();
        Deque<String> queue = new ArrayDeque<>();
        dist.put(begin, 0);
        queue.add(begin);
        while (!queue.isEmpty()) {
            String cur = queue.poll();
            for (String w : words) {
                int diff = 0;
                for (int i = 0; i < w.length(); i++) if (w.charAt(i) != cur.charAt(i)) diff++;
                if (diff == 1 && !dist.containsKey(w)) {
                    dist.put(w, dist.get(cur) + 1);
                    queue.add(w);
                }
            }
        }
        return dist.getOrDefault(target, 0);
    }
}

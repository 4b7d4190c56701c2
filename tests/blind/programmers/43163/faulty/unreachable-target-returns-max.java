// Mistake: When the target is in the list but cannot be reached, the initial minimum is returned instead of 0.
import java.util.*;

class Solution {
    Map<String, Integer> best = new HashMap<>();
    int answer = Integer.MAX_VALUE;

    void dfs(String cur, String target, String[] words, int depth) {
        if (best.containsKey(cur) && best.get(cur) <= depth) return;
        best.put(cur, depth);
        if (cur.equals(target)) {
            answer = Math.min(answer, depth);
            return;
        }
        for (String w : words) {
            int diff = 0;
            for (int i = 0; i < w.length(); i++) if (w.charAt(i) != cur.charAt(i)) diff++;
            if (diff == 1) dfs(w, target, words, depth + 1);
        }
    }

    public int solution(String begin, String target, String[] words) {
        if (!Arrays.asList(words).contains(target)) return 0;
        dfs(begin, target, words, 0);
        return answer;
    }
}

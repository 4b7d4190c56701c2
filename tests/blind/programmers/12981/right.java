import java.util.*;

class Solution {
    public int[] solution(int n, String[] words) {
        Set<String> said = new HashSet<>();
        for (int i = 0; i < words.length; i++) {
            boolean broken = i > 0 && words[i].charAt(0) != words[i - 1].charAt(words[i - 1].length() - 1);
            if (broken || !said.add(words[i])) return new int[] {i % n + 1, i / n + 1};
        }
        return new int[] {0, 0};
    }
}

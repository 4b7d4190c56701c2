// Mistake: The stack is not checked for being empty at the end, so unclosed brackets are accepted.
import java.util.*;

class Solution {
    boolean valid(String text) {
        Deque<Integer> stack = new ArrayDeque<>();
        for (char c : text.toCharArray()) {
            if ("([{".indexOf(c) >= 0) stack.push("([{".indexOf(c));
            else if (stack.isEmpty() || stack.pop() != ")]}".indexOf(c)) return false;
        }
        return true;
    }

    public int solution(String s) {
        int answer = 0;
        for (int i = 0; i < s.length(); i++) if (valid(s.substring(i) + s.substring(0, i))) answer++;
        return answer;
    }
}

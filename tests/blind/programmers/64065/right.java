import java.util.*;

class Solution {
    public int[] solution(String s) {
        Map<Integer, Integer> counts = new HashMap<>();
        StringTokenizer tokens = new StringTokenizer(s, "{},");
        while (tokens.hasMoreTokens()) counts.merge(Integer.parseInt(tokens.nextToken()), 1, Integer::sum);
        int[] answer = new int[counts.size()];
        counts.forEach((value, count) -> answer[answer.length - count] = value);
        return answer;
    }
}

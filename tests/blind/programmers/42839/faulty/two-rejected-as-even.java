// Mistake: The prime test rejects every even number, including 2.
import java.util.*;

class Solution {
    Set<Integer> made = new HashSet<>();

    void build(String prefix, String rest) {
        if (!prefix.isEmpty()) made.add(Integer.parseInt(prefix));
        for (int i = 0; i < rest.length(); i++)
            build(prefix + rest.charAt(i), rest.substring(0, i) + rest.substring(i + 1));
    }

    boolean isPrime(int x) {
        if (x < 2 || x % 2 == 0) return false;
        for (int d = 3; d * d <= x; d += 2) if (x % d == 0) return false;
        return true;
    }

    public int solution(String numbers) {
        build("", numbers);
        int answer = 0;
        for (int x : made) if (isPrime(x)) answer++;
        return answer;
    }
}

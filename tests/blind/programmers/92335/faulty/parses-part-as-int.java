// Mistake: Each part is parsed as an int, which fails on a long run of digits without a zero.
class Solution {
    public int solution(int n, int k) {
        int answer = 0;
        for (String part : Integer.toString(n, k).split("0")) {
            if (part.isEmpty()) continue;
            int x = Integer.parseInt(part);
            boolean prime = x > 1;
            for (int d = 2; d <= Math.sqrt(x); d++) if (x % d == 0) prime = false;
            if (prime) answer++;
        }
        return answer;
    }
}

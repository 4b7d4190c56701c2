// Mistake: The search only appends one operand to the running value, so it never combines two bracketed parts.
class Solution {
    int best = 9;

    void dfs(int n, int number, int used, int value) {
        if (used > 0 && value == number) best = Math.min(best, used);
        int operand = 0;
        for (int count = used + 1; count < best; count++) {
            operand = operand * 10 + n;
            dfs(n, number, count, value + operand);
            dfs(n, number, count, value - operand);
            dfs(n, number, count, value * operand);
            dfs(n, number, count, value / operand);
        }
    }

    public int solution(int N, int number) {
        dfs(N, number, 0, 0);
        return best > 8 ? -1 : best;
    }
}

// Mistake: The second entry of the table is set even when n is 1, which is out of bounds.
class Solution {
    public long solution(int n) {
        long[] dp = new long[n + 1];
        dp[1] = 1;
        dp[2] = 2;
        for (int i = 3; i <= n; i++) dp[i] = (dp[i - 1] + dp[i - 2]) % 1234567;
        return dp[n];
    }
}

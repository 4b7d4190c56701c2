// Mistake: The remainder is taken only at the end, after the numbers have lost precision.
function solution(n) {
    const dp = [1, 1];
    for (let i = 2; i <= n; i++) dp[i] = dp[i - 1] + dp[i - 2];
    return dp[n] % 1234567;
}

// Mistake: The guard of the table leaves out the sum 1000, the largest that can be reached.
class Solution {
    public int solution(int[] numbers, int target) {
        int[][] dp = new int[numbers.length + 1][2001];
        dp[0][1000] = 1;
        for (int i = 0; i < numbers.length; i++) {
            for (int s = 0; s <= 2000; s++) {
                if (s + numbers[i] < 2000) dp[i + 1][s + numbers[i]] += dp[i][s];
                if (s - numbers[i] >= 0) dp[i + 1][s - numbers[i]] += dp[i][s];
            }
        }
        return dp[numbers.length][target + 1000];
    }
}

// Mistake: The memo treats 0 as not yet computed, so a large region of zeros takes exponential time.
class Solution {
    int[][] memo;

    int go(int[][] t, int i, int j) {
        if (i == t.length - 1) return t[i][j];
        if (memo[i][j] != 0) return memo[i][j];
        return memo[i][j] = t[i][j] + Math.max(go(t, i + 1, j), go(t, i + 1, j + 1));
    }

    public int solution(int[][] triangle) {
        memo = new int[triangle.length][triangle.length];
        return go(triangle, 0, 0);
    }
}

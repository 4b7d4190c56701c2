// Mistake: The diagonal arrays have 22 entries, one too few for a board of size 12.
class Solution {
    boolean[] column = new boolean[12], up = new boolean[22], down = new boolean[22];

    int place(int r, int n) {
        if (r == n) return 1;
        int ways = 0;
        for (int c = 0; c < n; c++) {
            if (column[c] || up[r + c] || down[r - c + n - 1]) continue;
            column[c] = up[r + c] = down[r - c + n - 1] = true;
            ways += place(r + 1, n);
            column[c] = up[r + c] = down[r - c + n - 1] = false;
        }
        return ways;
    }

    public int solution(int n) {
        return place(0, n);
    }
}

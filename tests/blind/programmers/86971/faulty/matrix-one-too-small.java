// Mistake: The matrix has 100 rows although towers are numbered from 1, so tower 100 is out of bounds.
class Solution {
    boolean[][] linked = new boolean[100][100];

    int count(int v, int from, int n) {
        int size = 1;
        for (int w = 1; w <= n; w++) if (linked[v][w] && w != from) size += count(w, v, n);
        return size;
    }

    public int solution(int n, int[][] wires) {
        for (int[] w : wires) linked[w[0]][w[1]] = linked[w[1]][w[0]] = true;
        int answer = n;
        for (int[] w : wires) answer = Math.min(answer, Math.abs(n - 2 * count(w[0], w[1], n)));
        return answer;
    }
}

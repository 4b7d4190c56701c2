// Mistake: Among equal gaps the last one found is kept, without comparing the arrows in the low rings.
class Solution {
    int best = 1;
    int[] answer = {-1};

    void dfs(int i, int left, int gap, int[] shots, int[] info) {
        if (i == 10) {
            shots[10] = left;
            if (gap >= best) {
                best = gap;
                answer = shots.clone();
            }
            return;
        }
        if (left > info[i]) {
            shots[i] = info[i] + 1;
            dfs(i + 1, left - shots[i], gap + 10 - i, shots, info);
            shots[i] = 0;
        }
        dfs(i + 1, left, info[i] > 0 ? gap - (10 - i) : gap, shots, info);
    }

    public int[] solution(int n, int[] info) {
        dfs(0, n, 0, new int[11], info);
        return answer;
    }
}

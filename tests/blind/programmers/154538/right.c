#include <stdlib.h>

int solution(int x, int y, int n) {
    const int far = 1 << 29;
    int* dp = (int*)malloc(sizeof(int) * (y + 1));
    dp[x] = 0;
    for (int v = x + 1; v <= y; v++) {
        int best = far;
        if (v - n >= x && dp[v - n] < best) best = dp[v - n];
        if (v % 2 == 0 && v / 2 >= x && dp[v / 2] < best) best = dp[v / 2];
        if (v % 3 == 0 && v / 3 >= x && dp[v / 3] < best) best = dp[v / 3];
        dp[v] = best + 1;
    }
    int answer = dp[y] >= far ? -1 : dp[y];
    free(dp);
    return answer;
}

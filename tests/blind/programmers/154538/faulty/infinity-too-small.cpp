// Mistake: The value 9999 stands for unreachable, although a real answer can be larger.
#include <algorithm>
#include <vector>
using namespace std;

const int INF = 9999;

int solution(int x, int y, int n) {
    vector<int> dp(y + 1, INF);
    dp[x] = 0;
    for (int v = x; v < y; v++)
        for (int w : {v + n, v * 2, v * 3})
            if (w <= y) dp[w] = min(dp[w], dp[v] + 1);
    return dp[y] == INF ? -1 : dp[y];
}

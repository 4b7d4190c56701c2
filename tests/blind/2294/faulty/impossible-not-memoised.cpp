// Mistake: the memo uses the same value for not computed and impossible, so impossible amounts are searched again and again.
#include <bits/stdc++.h>
using namespace std;

const int INF = 1e9;
int n, k, coin[100], dp[10001];

int solve(int rest) {
    if (rest == 0) return 0;
    if (dp[rest] != INF) return dp[rest];
    for (int i = 0; i < n; i++)
        if (coin[i] <= rest) dp[rest] = min(dp[rest], solve(rest - coin[i]) + 1);
    return dp[rest];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n >> k;
    for (int i = 0; i < n; i++) cin >> coin[i];
    fill(dp, dp + 10001, INF);
    int answer = solve(k);
    cout << (answer == INF ? -1 : answer) << '\n';
}

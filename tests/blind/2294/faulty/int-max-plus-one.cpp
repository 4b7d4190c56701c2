// Mistake: 1 is added to INT_MAX for an amount that cannot be made yet.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k;
    cin >> n >> k;
    vector<int> coins(n), dp(k + 1, INT_MAX);
    for (int &c : coins) cin >> c;
    sort(coins.begin(), coins.end());
    dp[0] = 0;
    for (int c : coins)
        for (int j = c; j <= k; j++) dp[j] = min(dp[j], dp[j - c] + 1);
    cout << (dp[k] == INT_MAX ? -1 : dp[k]) << '\n';
}

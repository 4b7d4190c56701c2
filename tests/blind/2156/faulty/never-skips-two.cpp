// Mistake: it uses the staircase recurrence, which never skips two glasses in a row.
#include <bits/stdc++.h>
using namespace std;

int a[10001], dp[10001];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    for (int i = 1; i <= n; i++) cin >> a[i];
    dp[1] = a[1];
    dp[2] = a[1] + a[2];
    for (int i = 3; i <= n; i++) dp[i] = a[i] + max(dp[i - 2], dp[i - 3] + a[i - 1]);
    cout << *max_element(dp + 1, dp + n + 1) << '\n';
}

// Mistake: 0 marks a missing memo entry, so buildings that take no time are recomputed along every path.
#include <bits/stdc++.h>
using namespace std;

int cost[1001], memo[1001];
vector<int> before[1001];

int finish(int x) {
    if (memo[x]) return memo[x];
    int best = 0;
    for (int p : before[x]) best = max(best, finish(p));
    return memo[x] = best + cost[x];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        int n, k, x, y;
        cin >> n >> k;
        for (int i = 1; i <= n; i++) {
            cin >> cost[i];
            memo[i] = 0;
            before[i].clear();
        }
        while (k--) {
            cin >> x >> y;
            before[y].push_back(x);
        }
        cin >> x;
        cout << finish(x) << '\n';
    }
}

// Mistake: the in-degree is lowered only when the edge improves the time, so some buildings never enter the queue.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        int n, k, goal;
        cin >> n >> k;
        vector<int> cost(n + 1), degree(n + 1);
        vector<vector<int>> after(n + 1);
        for (int i = 1; i <= n; i++) cin >> cost[i];
        while (k--) {
            int x, y;
            cin >> x >> y;
            after[x].push_back(y);
            degree[y]++;
        }
        cin >> goal;
        vector<int> done = cost;
        queue<int> q;
        for (int i = 1; i <= n; i++)
            if (!degree[i]) q.push(i);
        while (!q.empty()) {
            int x = q.front();
            q.pop();
            for (int y : after[x])
                if (done[y] <= done[x] + cost[y]) {
                    done[y] = done[x] + cost[y];
                    if (--degree[y] == 0) q.push(y);
                }
        }
        cout << done[goal] << '\n';
    }
}

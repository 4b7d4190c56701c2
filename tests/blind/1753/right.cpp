#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, s;
    scanf("%d %d %d", &n, &m, &s);
    vector<vector<pair<int, int>>> g(n + 1);
    while (m--) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        g[u].push_back({v, w});
    }
    vector<int> d(n + 1, INT_MAX);
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> pq;
    pq.push({d[s] = 0, s});
    while (!pq.empty()) {
        auto [c, u] = pq.top();
        pq.pop();
        if (c > d[u]) continue;
        for (auto [v, w] : g[u])
            if (c + w < d[v]) pq.push({d[v] = c + w, v});
    }
    for (int i = 1; i <= n; i++) {
        if (d[i] == INT_MAX) puts("INF");
        else printf("%d\n", d[i]);
    }
}

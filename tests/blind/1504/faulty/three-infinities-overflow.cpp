// Mistake: three distances of 1e9 are added in an int, which overflows when no leg has a path.
#include <bits/stdc++.h>
using namespace std;

const int INF = 1e9;
int n, m;
vector<pair<int, int>> graph[801];

vector<int> dijkstra(int start) {
    vector<int> d(n + 1, INF);
    priority_queue<pair<int, int>> q;
    d[start] = 0;
    q.push({0, start});
    while (!q.empty()) {
        int cost = -q.top().first, u = q.top().second;
        q.pop();
        if (cost > d[u]) continue;
        for (auto [v, w] : graph[u])
            if (cost + w < d[v]) {
                d[v] = cost + w;
                q.push({-d[v], v});
            }
    }
    return d;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n >> m;
    while (m--) {
        int u, v, w;
        cin >> u >> v >> w;
        graph[u].push_back({v, w});
        graph[v].push_back({u, w});
    }
    int a, b;
    cin >> a >> b;
    vector<int> d1 = dijkstra(1), da = dijkstra(a), db = dijkstra(b);
    int best = min(d1[a] + da[b] + db[n], d1[b] + db[a] + da[n]);
    cout << (best >= INF ? -1 : best) << '\n';
}

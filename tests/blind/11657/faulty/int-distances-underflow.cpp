// Mistake: distances are ints, which underflow when thousands of negative edges are relaxed 500 times.
#include <bits/stdc++.h>
using namespace std;

const int INF = 1e9;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<array<int, 3>> edges(m);
    for (auto &e : edges) cin >> e[0] >> e[1] >> e[2];
    vector<int> d(n + 1, INF);
    d[1] = 0;
    bool cycle = false;
    for (int step = 1; step <= n; step++)
        for (auto [u, v, w] : edges)
            if (d[u] != INF && d[u] + w < d[v]) {
                d[v] = d[u] + w;
                if (step == n) cycle = true;
            }
    if (cycle) cout << "-1\n";
    else
        for (int i = 2; i <= n; i++) cout << (d[i] == INF ? -1 : d[i]) << '\n';
}

// Mistake: the sorting loop runs over 0..n-1, so the neighbours of vertex n stay in input order.
#include <bits/stdc++.h>
using namespace std;

vector<int> graph[1001];
bool seen[1001];

void dfs(int u) {
    seen[u] = true;
    cout << u << ' ';
    for (int v : graph[u])
        if (!seen[v]) dfs(v);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, start;
    cin >> n >> m >> start;
    while (m--) {
        int u, v;
        cin >> u >> v;
        graph[u].push_back(v);
        graph[v].push_back(u);
    }
    for (int i = 0; i < n; i++) sort(graph[i].begin(), graph[i].end());
    dfs(start);
    cout << '\n';
    memset(seen, 0, sizeof seen);
    queue<int> q;
    q.push(start);
    seen[start] = true;
    while (!q.empty()) {
        int u = q.front();
        q.pop();
        cout << u << ' ';
        for (int v : graph[u])
            if (!seen[v]) {
                seen[v] = true;
                q.push(v);
            }
    }
    cout << '\n';
}

#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<vector<int>> g(n + 1);
    for (int i = 1; i < n; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        g[a].push_back(b);
        g[b].push_back(a);
    }
    vector<int> parent(n + 1), q{1};
    for (size_t i = 0; i < q.size(); i++) {
        int u = q[i];
        for (int v : g[u])
            if (v != parent[u]) parent[v] = u, q.push_back(v);
    }
    for (int i = 2; i <= n; i++) printf("%d\n", parent[i]);
}

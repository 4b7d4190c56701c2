#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<vector<int>> g(n + 1);
    vector<int> deg(n + 1), order;
    while (m--) {
        int a, b;
        scanf("%d %d", &a, &b);
        g[a].push_back(b);
        deg[b]++;
    }
    for (int i = 1; i <= n; i++)
        if (!deg[i]) order.push_back(i);
    for (size_t i = 0; i < order.size(); i++)
        for (int v : g[order[i]])
            if (--deg[v] == 0) order.push_back(v);
    for (int i = 0; i < n; i++) printf("%d%c", order[i], i + 1 < n ? ' ' : '\n');
}

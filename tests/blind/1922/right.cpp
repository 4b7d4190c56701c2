#include <bits/stdc++.h>
using namespace std;

int p[1001];
int root(int x) { return p[x] == x ? x : p[x] = root(p[x]); }
int main() {
    int n, m, total = 0;
    scanf("%d %d", &n, &m);
    vector<array<int, 3>> edges(m);
    for (auto &e : edges) scanf("%d %d %d", &e[1], &e[2], &e[0]);
    sort(edges.begin(), edges.end());
    iota(p, p + n + 1, 0);
    for (auto [c, a, b] : edges) {
        a = root(a), b = root(b);
        if (a != b) p[a] = b, total += c;
    }
    printf("%d\n", total);
}

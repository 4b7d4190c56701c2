// Mistake: union re-parents the guest rather than the root of the guest, which splits an earlier group.
#include <bits/stdc++.h>
using namespace std;

int parent[51];
int find(int x) { return parent[x] == x ? x : parent[x] = find(parent[x]); }
void unite(int a, int b) {
    if (find(a) != find(b)) parent[b] = find(a);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, k;
    cin >> n >> m >> k;
    for (int i = 1; i <= n; i++) parent[i] = i;
    vector<int> know(k), first(m);
    for (int &x : know) cin >> x;
    for (int i = 0; i < m; i++) {
        int size, x;
        cin >> size >> first[i];
        while (--size) {
            cin >> x;
            unite(first[i], x);
        }
    }
    int answer = 0;
    for (int f : first) {
        bool ok = true;
        for (int x : know)
            if (find(x) == find(f)) ok = false;
        answer += ok;
    }
    cout << answer << '\n';
}

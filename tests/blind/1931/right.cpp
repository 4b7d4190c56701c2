#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, last = 0, cnt = 0;
    scanf("%d", &n);
    vector<pair<int, int>> v(n);
    for (auto &[e, s] : v) scanf("%d %d", &s, &e);
    sort(v.begin(), v.end());
    for (auto [e, s] : v)
        if (s >= last) last = e, cnt++;
    printf("%d\n", cnt);
}

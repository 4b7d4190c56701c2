#include <bits/stdc++.h>
using namespace std;

int main() {
    int k, n;
    scanf("%d %d", &k, &n);
    vector<long long> a(k);
    for (auto &x : a) scanf("%lld", &x);
    long long lo = 1, hi = 1LL << 31;
    while (hi - lo > 1) {
        long long mid = (lo + hi) / 2, cnt = 0;
        for (auto x : a) cnt += x / mid;
        (cnt >= n ? lo : hi) = mid;
    }
    printf("%lld\n", lo);
}

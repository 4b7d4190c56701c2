#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, s;
    scanf("%d %d", &n, &s);
    vector<int> a(n);
    int best = n + 1, l = 0;
    long long sum = 0;
    for (int r = 0; r < n; r++) {
        scanf("%d", &a[r]);
        sum += a[r];
        while (l <= r && sum >= s) {
            best = min(best, r - l + 1);
            sum -= a[l++];
        }
    }
    printf("%d\n", best > n ? 0 : best);
}

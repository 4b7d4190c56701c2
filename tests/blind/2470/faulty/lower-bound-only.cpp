// Mistake: only the element at lower_bound is tried as the partner, not the one before it.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> a(n);
    for (int &v : a) cin >> v;
    sort(a.begin(), a.end());
    int best = INT_MAX, x = 0, y = 0;
    for (int i = 0; i + 1 < n; i++) {
        int j = lower_bound(a.begin() + i + 1, a.end(), -a[i]) - a.begin();
        if (j == n) j--;
        if (abs(a[i] + a[j]) < best) {
            best = abs(a[i] + a[j]);
            x = a[i];
            y = a[j];
        }
    }
    cout << x << ' ' << y << '\n';
}

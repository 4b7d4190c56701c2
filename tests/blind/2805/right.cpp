#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    long long m;
    cin >> n >> m;
    vector<int> h(n);
    for (int &x : h) cin >> x;
    int lo = 0, hi = 1000000000;
    while (hi - lo > 1) {
        int mid = lo + (hi - lo) / 2;
        long long wood = 0;
        for (int x : h) wood += max(0, x - mid);
        (wood >= m ? lo : hi) = mid;
    }
    cout << lo << '\n';
}

// Mistake: the best sum starts at 10^9 + 1, but every sum can be larger than that.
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
    int left = 0, right = n - 1, best = 1000000001, x = 0, y = 0;
    while (left < right) {
        int sum = a[left] + a[right];
        if (abs(sum) < best) {
            best = abs(sum);
            x = a[left];
            y = a[right];
        }
        if (sum < 0) left++;
        else right--;
    }
    cout << x << ' ' << y << '\n';
}

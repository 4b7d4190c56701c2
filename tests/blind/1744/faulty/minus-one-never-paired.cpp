// Mistake: -1 is set aside like 1 (a zero may cancel it), though multiplying it with another negative gains.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, total = 0, zeros = 0, minusOnes = 0;
    cin >> n;
    vector<int> pos, neg;
    while (n--) {
        int x;
        cin >> x;
        if (x > 1) pos.push_back(x);
        else if (x < -1) neg.push_back(x);
        else if (x == 1) total++;
        else if (x == 0) zeros++;
        else minusOnes++;
    }
    sort(pos.rbegin(), pos.rend());
    sort(neg.begin(), neg.end());
    for (size_t i = 0; i + 1 < pos.size(); i += 2) total += pos[i] * pos[i + 1];
    for (size_t i = 0; i + 1 < neg.size(); i += 2) total += neg[i] * neg[i + 1];
    if (pos.size() % 2) total += pos.back();
    if (neg.size() % 2) {
        if (zeros) zeros--;
        else total += neg.back();
    }
    cout << total - max(0, minusOnes - zeros) << '\n';
}

// Mistake: the bags are kept in a set, which loses bags of equal capacity.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k;
    cin >> n >> k;
    vector<pair<int, int>> jewels(n);
    for (auto &j : jewels) cin >> j.second >> j.first;
    set<int> bags;
    while (k--) {
        int c;
        cin >> c;
        bags.insert(c);
    }
    sort(jewels.rbegin(), jewels.rend());
    long long total = 0;
    for (auto &j : jewels) {
        auto it = bags.lower_bound(j.second);
        if (it == bags.end()) continue;
        total += j.first;
        bags.erase(it);
    }
    cout << total << '\n';
}

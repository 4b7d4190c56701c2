// Mistake: once the top row reads 1 2 3 it is never disturbed again, although that can be shorter.
#include <iostream>
#include <queue>
#include <string>
#include <unordered_set>
using namespace std;

int main() {
    string start(9, ' ');
    for (char &c : start) cin >> c;
    int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
    unordered_set<int> seen = {stoi(start)};
    queue<pair<string, int>> q;
    q.push({start, 0});
    while (!q.empty()) {
        auto [s, steps] = q.front();
        q.pop();
        if (s == "123456780") {
            cout << steps << '\n';
            return 0;
        }
        int gap = s.find('0');
        int top = s.substr(0, 3) == "123" ? 1 : 0;
        for (int d = 0; d < 4; d++) {
            int r = gap / 3 + dr[d], c = gap % 3 + dc[d];
            if (r < top || r > 2 || c < 0 || c > 2) continue;
            string t = s;
            swap(t[gap], t[r * 3 + c]);
            if (seen.insert(stoi(t)).second) q.push({t, steps + 1});
        }
    }
    cout << -1 << '\n';
}

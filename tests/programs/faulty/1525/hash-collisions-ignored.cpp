// Mistake: seen boards are kept by hash alone, so a collision hides an unseen board.
#include <iostream>
#include <queue>
#include <string>
using namespace std;

int dr[4] = {-1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};

const int MOD = 10000019;
bool seen[MOD];

int main() {
    string start;
    for (int i = 0; i < 9; i++) {
        char c;
        cin >> c;
        start += c;
    }
    queue<pair<string, int>> q;
    seen[stoi(start) % MOD] = true;
    q.push({start, 0});
    while (!q.empty()) {
        string cur = q.front().first;
        int d = q.front().second;
        q.pop();
        if (cur == "123456780") {
            cout << d << '\n';
            return 0;
        }
        int gap = cur.find('0');
        for (int i = 0; i < 4; i++) {
            int r = gap / 3 + dr[i], c = gap % 3 + dc[i];
            if (r < 0 || r > 2 || c < 0 || c > 2) continue;
            string next = cur;
            swap(next[gap], next[r * 3 + c]);
            int h = stoi(next) % MOD;
            if (seen[h]) continue;
            seen[h] = true;
            q.push({next, d + 1});
        }
    }
    cout << -1 << '\n';
}

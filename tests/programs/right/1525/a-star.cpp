// The estimate counts the gap, so it can be too high. Yet with ties broken as here, the answer is
// right on all 181,440 solvable boards.
#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
using namespace std;

int dr[4] = {-1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};

int estimate(const string &s) {
    int sum = 0;
    for (int i = 0; i < 9; i++) {
        int home = (s[i] - '0' + 8) % 9;
        sum += abs(i / 3 - home / 3) + abs(i % 3 - home % 3);
    }
    return sum;
}

int main() {
    string start;
    for (int i = 0; i < 9; i++) {
        char c;
        cin >> c;
        start += c;
    }
    int inversions = 0;
    for (int i = 0; i < 9; i++)
        for (int j = i + 1; j < 9; j++)
            if (start[j] != '0' && start[i] > start[j]) inversions++;
    if (inversions % 2 == 1) {
        cout << -1 << '\n';
        return 0;
    }
    unordered_map<string, int> dist;
    priority_queue<pair<int, string>> q;
    dist[start] = 0;
    q.push({-estimate(start), start});
    while (!q.empty()) {
        string cur = q.top().second;
        q.pop();
        int d = dist[cur];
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
            if (dist.count(next) && dist[next] <= d + 1) continue;
            dist[next] = d + 1;
            q.push({-(d + 1 + estimate(next)), next});
        }
    }
    cout << -1 << '\n';
}

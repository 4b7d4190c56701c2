// Mistake: the search gives up after 30 slides, but two boards need 31.
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
using namespace std;

int dr[4] = {-1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};

int main() {
    string start;
    for (int i = 0; i < 9; i++) {
        char c;
        cin >> c;
        start += c;
    }
    unordered_map<string, int> dist;
    queue<string> q;
    dist[start] = 0;
    q.push(start);
    while (!q.empty()) {
        string cur = q.front();
        q.pop();
        int d = dist[cur];
        if (cur == "123456780") {
            cout << d << '\n';
            return 0;
        }
        if (d >= 30) continue;
        int gap = cur.find('0');
        for (int i = 0; i < 4; i++) {
            int r = gap / 3 + dr[i], c = gap % 3 + dc[i];
            if (r < 0 || r > 2 || c < 0 || c > 2) continue;
            string next = cur;
            swap(next[gap], next[r * 3 + c]);
            if (dist.count(next)) continue;
            dist[next] = d + 1;
            q.push(next);
        }
    }
    cout << -1 << '\n';
}

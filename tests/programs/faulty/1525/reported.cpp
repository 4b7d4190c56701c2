// Mistake: the gap wraps from the end of one row to the start of the next.
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
using namespace std;

int step[4] = {-3, 3, -1, 1};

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
        int gap = cur.find('0');
        for (int i = 0; i < 4; i++) {
            int to = gap + step[i];
            if (to < 0 || to > 8) continue;
            string next = cur;
            swap(next[gap], next[to]);
            if (dist.count(next)) continue;
            dist[next] = d + 1;
            q.push(next);
        }
    }
    cout << -1 << '\n';
}

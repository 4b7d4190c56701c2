// Mistake: visited leaves out whether the wall was broken.
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct State {
    int r, c, broken;
};

int dr[4] = {1, 0, 0, -1};
int dc[4] = {0, 1, -1, 0};
string grid[1000];
int dist[1000][1000];

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> grid[i];
    queue<State> q;
    q.push({0, 0, 0});
    dist[0][0] = 1;
    while (!q.empty()) {
        State s = q.front();
        q.pop();
        if (s.r == n - 1 && s.c == m - 1) {
            cout << dist[s.r][s.c] << '\n';
            return 0;
        }
        for (int i = 0; i < 4; i++) {
            int r = s.r + dr[i], c = s.c + dc[i];
            if (r < 0 || r >= n || c < 0 || c >= m) continue;
            int broken = s.broken + (grid[r][c] == '1');
            if (broken > 1 || dist[r][c]) continue;
            dist[r][c] = dist[s.r][s.c] + 1;
            q.push({r, c, broken});
        }
    }
    cout << -1 << '\n';
}

// Mistake: an exit with both neighbours blocked is taken as unreachable, though a jump can land on it.
#include <iostream>
#include <queue>
using namespace std;

struct State {
    int r, c, used;
};

int dr[12] = {1, 0, -1, 0, 1, 2, 2, 1, -1, -2, -2, -1};
int dc[12] = {0, 1, 0, -1, 2, 1, -1, -2, -2, -1, 1, 2};
int grid[200][200];
int dist[200][200][31];

int main() {
    int k, w, h;
    cin >> k >> w >> h;
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++) cin >> grid[r][c];
    if (h > 1 && w > 1 && grid[h - 2][w - 1] && grid[h - 1][w - 2]) {
        cout << -1 << '\n';
        return 0;
    }
    queue<State> q;
    q.push({0, 0, 0});
    dist[0][0][0] = 1;
    while (!q.empty()) {
        State s = q.front();
        q.pop();
        int d = dist[s.r][s.c][s.used];
        if (s.r == h - 1 && s.c == w - 1) {
            cout << d - 1 << '\n';
            return 0;
        }
        for (int i = 0; i < 12; i++) {
            int r = s.r + dr[i], c = s.c + dc[i], used = s.used + (i >= 4);
            if (r < 0 || r >= h || c < 0 || c >= w || used > k) continue;
            if (grid[r][c] || dist[r][c][used]) continue;
            dist[r][c][used] = d + 1;
            q.push({r, c, used});
        }
    }
    cout << -1 << '\n';
}

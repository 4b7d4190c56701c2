// Mistake: a sign slip in the jump table repeats one jump and leaves out two up, one left.
#include <iostream>
#include <queue>
#include <tuple>
using namespace std;

int grid[200][200], dist[200][200][31];
int dr[12] = {1, -1, 0, 0, 1, 2, 2, 1, -1, -2, -2, -1};
int dc[12] = {0, 0, 1, -1, 2, 1, -1, -2, -2, 1, 1, 2};

int main() {
    int k, w, h;
    cin >> k >> w >> h;
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++) cin >> grid[r][c];
    queue<tuple<int, int, int>> q;
    q.push({0, 0, 0});
    dist[0][0][0] = 1;
    while (!q.empty()) {
        auto [r, c, used] = q.front();
        q.pop();
        if (r == h - 1 && c == w - 1) {
            cout << dist[r][c][used] - 1 << '\n';
            return 0;
        }
        for (int d = 0; d < (used < k ? 12 : 4); d++) {
            int y = r + dr[d], x = c + dc[d], u = used + (d >= 4);
            if (y < 0 || y >= h || x < 0 || x >= w || grid[y][x] || dist[y][x][u]) continue;
            dist[y][x][u] = dist[r][c][used] + 1;
            q.push({y, x, u});
        }
    }
    cout << -1 << '\n';
}

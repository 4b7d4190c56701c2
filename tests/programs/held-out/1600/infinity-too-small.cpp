// Mistake: 10,000 stands for unreachable, but a winding map can need more moves than that.
#include <algorithm>
#include <iostream>
#include <queue>
#include <tuple>
using namespace std;

const int INF = 10000;
int grid[200][200], dist[200][200][31];
int dr[12] = {1, -1, 0, 0, 1, 2, 2, 1, -1, -2, -2, -1};
int dc[12] = {0, 0, 1, -1, 2, 1, -1, -2, -2, -1, 1, 2};

int main() {
    int k, w, h;
    cin >> k >> w >> h;
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++) {
            cin >> grid[r][c];
            fill(dist[r][c], dist[r][c] + 31, INF);
        }
    queue<tuple<int, int, int>> q;
    q.push({0, 0, 0});
    dist[0][0][0] = 0;
    while (!q.empty()) {
        auto [r, c, used] = q.front();
        q.pop();
        for (int d = 0; d < 12; d++) {
            int y = r + dr[d], x = c + dc[d], u = used + (d >= 4);
            if (u > k || y < 0 || y >= h || x < 0 || x >= w || grid[y][x]) continue;
            if (dist[y][x][u] <= dist[r][c][used] + 1) continue;
            dist[y][x][u] = dist[r][c][used] + 1;
            q.push({y, x, u});
        }
    }
    int best = *min_element(dist[h - 1][w - 1], dist[h - 1][w - 1] + 31);
    cout << (best == INF ? -1 : best) << '\n';
}

// Mistake: walls are broken only when stepping down or right, as if breaking backwards never helped.
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
using namespace std;

string grid[1000];
int dist[2][1000][1000];
int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> grid[i];
    queue<tuple<int, int, int>> q;
    q.push({0, 0, 0});
    dist[0][0][0] = 1;
    while (!q.empty()) {
        auto [b, r, c] = q.front();
        q.pop();
        if (r == n - 1 && c == m - 1) {
            cout << dist[b][r][c] << '\n';
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || y >= n || x < 0 || x >= m) continue;
            if (grid[y][x] == '0' && !dist[b][y][x]) {
                dist[b][y][x] = dist[b][r][c] + 1;
                q.push({b, y, x});
            } else if (grid[y][x] == '1' && b == 0 && d < 2 && !dist[1][y][x]) {
                dist[1][y][x] = dist[0][r][c] + 1;
                q.push({1, y, x});
            }
        }
    }
    cout << -1 << '\n';
}

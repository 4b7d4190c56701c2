#include <bits/stdc++.h>
using namespace std;

int g[1002][1002];
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int m, n, unripe = 0, last = 1;
    cin >> m >> n;
    memset(g, -1, sizeof g);
    queue<pair<int, int>> q;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            cin >> g[i][j];
            if (g[i][j] == 1) q.push({i, j});
            unripe += g[i][j] == 0;
        }
    const int dy[] = {1, -1, 0, 0}, dx[] = {0, 0, 1, -1};
    while (!q.empty()) {
        auto [y, x] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (g[ny][nx] != 0) continue;
            last = g[ny][nx] = g[y][x] + 1;
            unripe--;
            q.push({ny, nx});
        }
    }
    cout << (unripe ? -1 : last - 1) << '\n';
}

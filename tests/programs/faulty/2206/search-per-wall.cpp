// Mistake: the search is run again for every wall, which is too slow on large maps.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int INF = 100000000;
int dr[4] = {1, 0, -1, 0};
int dc[4] = {0, 1, 0, -1};
int n, m;
string grid[1000];

bool inside(int r, int c) { return r >= 0 && r < n && c >= 0 && c < m; }

vector<vector<int>> bfs(int sr, int sc) {
    vector<vector<int>> dist(n, vector<int>(m, INF));
    queue<pair<int, int>> q;
    dist[sr][sc] = 1;
    q.push({sr, sc});
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            int nr = r + dr[i], nc = c + dc[i];
            if (!inside(nr, nc) || grid[nr][nc] == '1') continue;
            if (dist[nr][nc] <= dist[r][c] + 1) continue;
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc});
        }
    }
    return dist;
}

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> grid[i];
    int best = bfs(0, 0)[n - 1][m - 1];
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            if (grid[r][c] != '1') continue;
            grid[r][c] = '0';
            best = min(best, bfs(0, 0)[n - 1][m - 1]);
            grid[r][c] = '1';
        }
    cout << (best >= INF ? -1 : best) << '\n';
}

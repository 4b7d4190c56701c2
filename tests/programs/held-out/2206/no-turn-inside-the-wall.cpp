// Mistake: a wall is crossed as one straight two-cell move, so a path cannot turn in the broken cell.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int INF = 1e8;
int n, m;
string grid[1000];
int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};

bool inside(int r, int c) { return r >= 0 && r < n && c >= 0 && c < m; }

vector<vector<int>> bfs(int sr, int sc) {
    vector<vector<int>> dist(n, vector<int>(m, INF));
    queue<pair<int, int>> q;
    dist[sr][sc] = 1;
    q.push({sr, sc});
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (!inside(y, x) || grid[y][x] == '1' || dist[y][x] != INF) continue;
            dist[y][x] = dist[r][c] + 1;
            q.push({y, x});
        }
    }
    return dist;
}

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> grid[i];
    auto from = bfs(0, 0), to = bfs(n - 1, m - 1);
    int best = from[n - 1][m - 1];
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            for (int d = 0; d < 4; d++) {
                int y = r + 2 * dr[d], x = c + 2 * dc[d];
                if (inside(y, x)) best = min(best, from[r][c] + 1 + to[y][x]);
            }
    cout << (best >= INF ? -1 : best) << '\n';
}

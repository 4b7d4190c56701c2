// Mistake: infinity is 500,000, and a winding path can be longer.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int INF = 500000;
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
    auto from = bfs(0, 0), to = bfs(n - 1, m - 1);
    int best = from[n - 1][m - 1];
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            if (grid[r][c] != '1') continue;
            for (int i = 0; i < 4; i++)
                for (int j = 0; j < 4; j++) {
                    int ar = r + dr[i], ac = c + dc[i], br = r + dr[j], bc = c + dc[j];
                    if (inside(ar, ac) && inside(br, bc)) best = min(best, from[ar][ac] + 1 + to[br][bc]);
                }
        }
    cout << (best >= INF ? -1 : best) << '\n';
}

// Mistake: searches the map again for every promising wall, which is too slow on large winding maps.
#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

const int INF = 1e9;
int n, m;
char grid[1001][1002];
int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};

bool isOpen(int r, int c) { return r >= 0 && r < n && c >= 0 && c < m && grid[r][c] == '0'; }

vector<int> bfs() {
    vector<int> dist(n * m, INF);
    queue<pair<int, int>> q;
    dist[0] = 1;
    q.push({0, 0});
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (!isOpen(y, x) || dist[y * m + x] != INF) continue;
            dist[y * m + x] = dist[r * m + c] + 1;
            q.push({y, x});
        }
    }
    return dist;
}

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", grid[i]);
    vector<int> plain = bfs();
    int best = plain.back();
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m && best > n + m - 1; c++) {
            if (grid[r][c] == '0') continue;
            int sides = 0, reached = 0;
            for (int d = 0; d < 4; d++) {
                int y = r + dr[d], x = c + dc[d];
                if (!isOpen(y, x)) continue;
                sides++;
                reached += plain[y * m + x] != INF;
            }
            if (sides < 2 || !reached) continue;
            grid[r][c] = '0';
            best = min(best, bfs().back());
            grid[r][c] = '1';
        }
    printf("%d\n", best == INF ? -1 : best);
}

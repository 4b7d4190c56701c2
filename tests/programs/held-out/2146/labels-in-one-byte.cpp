// Mistake: island labels are stored in one byte, so islands 256 apart look like the same island.
#include <algorithm>
#include <cstdio>
#include <queue>
using namespace std;

int n, land[100][100], dist[100][100];
bool seen[100][100];
unsigned char owner[100][100];
int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
queue<pair<int, int>> q;

bool inside(int r, int c) { return r >= 0 && r < n && c >= 0 && c < n; }

void paint(int r, int c, int id) {
    if (!inside(r, c) || !land[r][c] || seen[r][c]) return;
    seen[r][c] = true;
    owner[r][c] = id;
    q.push({r, c});
    for (int d = 0; d < 4; d++) paint(r + dr[d], c + dc[d], id);
}

int main() {
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &land[r][c]);
    int islands = 0, best = 1e9;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (land[r][c] && !seen[r][c]) paint(r, c, ++islands);
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (!inside(y, x)) continue;
            if (!seen[y][x]) {
                seen[y][x] = true;
                owner[y][x] = owner[r][c];
                dist[y][x] = dist[r][c] + 1;
                q.push({y, x});
            } else if (owner[y][x] != owner[r][c]) {
                best = min(best, dist[r][c] + dist[y][x]);
            }
        }
    }
    printf("%d\n", best);
}

// Mistake: there is room for 2,500 islands, but a checkerboard has 5,000.
#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int dr[4] = {1, 0, 0, -1};
int dc[4] = {0, 1, -1, 0};
int n;
int land[100][100], owner[100][100], dist[100][100];
vector<vector<pair<int, int>>> cells(2501);

bool inside(int r, int c) { return r >= 0 && r < n && c >= 0 && c < n; }

void paint(int r, int c, int id) {
    owner[r][c] = id;
    cells[id].push_back({r, c});
    for (int i = 0; i < 4; i++) {
        int nr = r + dr[i], nc = c + dc[i];
        if (inside(nr, nc) && land[nr][nc] && !owner[nr][nc]) paint(nr, nc, id);
    }
}

int bridge(int id) {
    memset(dist, -1, sizeof dist);
    queue<pair<int, int>> q;
    for (auto [r, c] : cells[id]) {
        dist[r][c] = 0;
        q.push({r, c});
    }
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (!inside(nr, nc) || dist[nr][nc] >= 0) continue;
            if (land[nr][nc]) return dist[r][c];
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc});
        }
    }
    return 1000000;
}

int main() {
    cin >> n;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) cin >> land[r][c];
    int islands = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (land[r][c] && !owner[r][c]) paint(r, c, ++islands);
    int best = 1000000;
    for (int id = 1; id <= islands; id++) best = min(best, bridge(id));
    cout << best << '\n';
}

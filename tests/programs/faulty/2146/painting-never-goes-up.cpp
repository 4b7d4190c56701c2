// Mistake: painting never moves up, so an island shaped like a U is split in two.
#include <algorithm>
#include <iostream>
#include <queue>
using namespace std;

int dr[4] = {1, 0, 0, -1};
int dc[4] = {0, 1, -1, 0};
int n;
int land[100][100];
int owner[100][100];
int dist[100][100];

bool inside(int r, int c) { return r >= 0 && r < n && c >= 0 && c < n; }

void paint(int r, int c, int id) {
    land[r][c] = 2;
    owner[r][c] = id;
    for (int i = 0; i < 3; i++) {
        int nr = r + dr[i], nc = c + dc[i];
        if (inside(nr, nc) && land[nr][nc] == 1) paint(nr, nc, id);
    }
}

int main() {
    cin >> n;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) cin >> land[r][c];
    int islands = 0;
    queue<pair<int, int>> q;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            if (land[r][c] == 1) paint(r, c, ++islands);
            if (land[r][c]) q.push({r, c});
            dist[r][c] = land[r][c] ? 0 : -1;
        }
    int best = 1000000;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            int nr = r + dr[i], nc = c + dc[i];
            if (!inside(nr, nc)) continue;
            if (dist[nr][nc] < 0) {
                dist[nr][nc] = dist[r][c] + 1;
                owner[nr][nc] = owner[r][c];
                q.push({nr, nc});
            } else if (owner[nr][nc] != owner[r][c]) {
                best = min(best, dist[r][c] + dist[nr][nc]);
            }
        }
    }
    cout << best << '\n';
}

// Mistake: sea cells visited from one island stay visited when the search from the next begins.
#include <algorithm>
#include <iostream>
#include <queue>
#include <tuple>
using namespace std;

int n, grid[100][100];
bool seen[100][100];
int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};

bool inside(int r, int c) { return r >= 0 && r < n && c >= 0 && c < n; }

void paint(int r, int c, int id, queue<tuple<int, int, int>> &q) {
    if (!inside(r, c) || grid[r][c] != 1) return;
    grid[r][c] = id;
    q.push({r, c, 0});
    for (int d = 0; d < 4; d++) paint(r + dr[d], c + dc[d], id, q);
}

int bridge(int sr, int sc, int id) {
    queue<tuple<int, int, int>> q;
    paint(sr, sc, id, q);
    while (!q.empty()) {
        auto [r, c, length] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (!inside(y, x) || seen[y][x] || grid[y][x] == id) continue;
            if (grid[y][x] != 0) return length;
            seen[y][x] = true;
            q.push({y, x, length + 1});
        }
    }
    return 1e9;
}

int main() {
    cin >> n;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) cin >> grid[r][c];
    int id = 1, best = 1e9;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (grid[r][c] == 1) best = min(best, bridge(r, c, ++id));
    cout << best << '\n';
}

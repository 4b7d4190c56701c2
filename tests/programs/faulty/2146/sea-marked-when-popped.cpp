// Mistake: a sea cell is marked when it leaves the queue, so copies multiply across wide open water.
#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

struct Step {
    int r, c, length;
};

int n, grid[100][100], best = 1e9;
bool seen[100][100];
int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};

bool inside(int r, int c) { return r >= 0 && r < n && c >= 0 && c < n; }

void paint(int r, int c, int id, queue<Step> &q) {
    if (!inside(r, c) || grid[r][c] != 1) return;
    grid[r][c] = id;
    q.push({r, c, 0});
    for (int d = 0; d < 4; d++) paint(r + dr[d], c + dc[d], id, q);
}

void bridge(int sr, int sc, int id) {
    memset(seen, 0, sizeof seen);
    queue<Step> q;
    paint(sr, sc, id, q);
    while (!q.empty() && q.front().length < best) {
        Step s = q.front();
        q.pop();
        seen[s.r][s.c] = true;
        for (int d = 0; d < 4; d++) {
            int r = s.r + dr[d], c = s.c + dc[d];
            if (!inside(r, c) || seen[r][c] || grid[r][c] == id) continue;
            if (grid[r][c] != 0) {
                best = s.length;
                return;
            }
            q.push({r, c, s.length + 1});
        }
    }
}

int main() {
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &grid[r][c]);
    int id = 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (grid[r][c] == 1) bridge(r, c, ++id);
    printf("%d\n", best);
}

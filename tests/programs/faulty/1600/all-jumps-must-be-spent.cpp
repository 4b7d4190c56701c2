// Mistake: the answer is read only from the state with no jumps left, as if exactly K were required.
#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

struct State {
    int r, c, left;
};

int grid[200][200], dist[200][200][31];
int dr[12] = {1, -1, 0, 0, 1, 2, 2, 1, -1, -2, -2, -1};
int dc[12] = {0, 0, 1, -1, 2, 1, -1, -2, -2, -1, 1, 2};

int main() {
    int k, w, h;
    scanf("%d %d %d", &k, &w, &h);
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++) scanf("%d", &grid[r][c]);
    memset(dist, -1, sizeof dist);
    queue<State> q;
    q.push({0, 0, k});
    dist[0][0][k] = 0;
    while (!q.empty()) {
        State s = q.front();
        q.pop();
        for (int d = 0; d < 12; d++) {
            int r = s.r + dr[d], c = s.c + dc[d], left = s.left - (d >= 4);
            if (left < 0 || r < 0 || r >= h || c < 0 || c >= w) continue;
            if (grid[r][c] || dist[r][c][left] >= 0) continue;
            dist[r][c][left] = dist[s.r][s.c][s.left] + 1;
            q.push({r, c, left});
        }
    }
    printf("%d\n", dist[h - 1][w - 1][0]);
}

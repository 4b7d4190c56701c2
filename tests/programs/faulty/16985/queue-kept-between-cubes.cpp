// Mistake: the queue is global and is not emptied when a search returns early at the exit.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

struct Cell {
    int z, y, x;
};

const int INF = 1e9;
int plate[5][4][5][5], cube[5][5][5], dist[5][5][5];
bool taken[5];
queue<Cell> q;
int best = INF;
int dy[6] = {1, -1, 0, 0, 0, 0}, dx[6] = {0, 0, 1, -1, 0, 0}, dz[6] = {0, 0, 0, 0, 1, -1};

void walk() {
    memset(dist, -1, sizeof dist);
    q.push({0, 0, 0});
    dist[0][0][0] = 0;
    while (!q.empty()) {
        Cell c = q.front();
        q.pop();
        if (c.z == 4 && c.y == 4 && c.x == 4) {
            best = min(best, dist[4][4][4]);
            return;
        }
        for (int d = 0; d < 6; d++) {
            int z = c.z + dz[d], y = c.y + dy[d], x = c.x + dx[d];
            if (z < 0 || z > 4 || y < 0 || y > 4 || x < 0 || x > 4) continue;
            if (!cube[z][y][x] || dist[z][y][x] >= 0) continue;
            dist[z][y][x] = dist[c.z][c.y][c.x] + 1;
            q.push({z, y, x});
        }
    }
}

void build(int level) {
    if (best == 12) return;
    if (level == 5) {
        if (cube[4][4][4]) walk();
        return;
    }
    for (int p = 0; p < 5; p++) {
        if (taken[p]) continue;
        taken[p] = true;
        for (int t = 0; t < 4; t++) {
            memcpy(cube[level], plate[p][t], sizeof cube[level]);
            if (cube[0][0][0]) build(level + 1);
        }
        taken[p] = false;
    }
}

int main() {
    for (int p = 0; p < 5; p++) {
        for (int y = 0; y < 5; y++)
            for (int x = 0; x < 5; x++) scanf("%d", &plate[p][0][y][x]);
        for (int t = 1; t < 4; t++)
            for (int y = 0; y < 5; y++)
                for (int x = 0; x < 5; x++) plate[p][t][y][x] = plate[p][t - 1][4 - x][y];
    }
    build(0);
    printf("%d\n", best == INF ? -1 : best);
}

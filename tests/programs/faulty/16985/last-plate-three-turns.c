// Mistake: the innermost loop tries three turns of the last plate instead of four.
#include <stdio.h>
#include <string.h>

int dz[6] = {0, 0, 0, 0, 1, -1}, dr[6] = {1, -1, 0, 0, 0, 0}, dc[6] = {0, 0, 1, -1, 0, 0};
int plate[5][4][5][5], order[5], taken[5], t[5];
int best = 1000;

int is_open(int z, int r, int c) { return plate[order[z]][t[z]][r][c]; }

void bfs(void) {
    int dist[125], queue[125], head = 0, tail = 0;
    if (!is_open(0, 0, 0) || !is_open(4, 4, 4)) return;
    memset(dist, -1, sizeof dist);
    dist[0] = 0;
    queue[tail++] = 0;
    while (head < tail) {
        int s = queue[head++];
        for (int i = 0; i < 6; i++) {
            int z = s / 25 + dz[i], r = s / 5 % 5 + dr[i], c = s % 5 + dc[i];
            if (z < 0 || z > 4 || r < 0 || r > 4 || c < 0 || c > 4) continue;
            int to = z * 25 + r * 5 + c;
            if (!is_open(z, r, c) || dist[to] >= 0) continue;
            dist[to] = dist[s] + 1;
            queue[tail++] = to;
        }
    }
    if (dist[124] >= 0 && dist[124] < best) best = dist[124];
}

void arrange(int z) {
    if (best == 12) return;
    if (z == 5) {
        for (t[0] = 0; t[0] < 4; t[0]++)
            for (t[1] = 0; t[1] < 4; t[1]++)
                for (t[2] = 0; t[2] < 4; t[2]++)
                    for (t[3] = 0; t[3] < 4; t[3]++)
                        for (t[4] = 0; t[4] < 3; t[4]++) bfs();
        return;
    }
    for (int p = 0; p < 5; p++) {
        if (taken[p]) continue;
        taken[p] = 1;
        order[z] = p;
        arrange(z + 1);
        taken[p] = 0;
    }
}

int main(void) {
    for (int p = 0; p < 5; p++) {
        for (int r = 0; r < 5; r++)
            for (int c = 0; c < 5; c++) scanf("%d", &plate[p][0][r][c]);
        for (int k = 1; k < 4; k++)
            for (int r = 0; r < 5; r++)
                for (int c = 0; c < 5; c++) plate[p][k][c][4 - r] = plate[p][k - 1][r][c];
    }
    arrange(0);
    printf("%d\n", best == 1000 ? -1 : best);
    return 0;
}

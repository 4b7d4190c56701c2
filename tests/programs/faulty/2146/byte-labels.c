// Mistake: island labels are unsigned chars, so islands 256 apart share one.
#include <stdio.h>

int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};
int n, land[100][100], dist[100][100], queue[10000];
unsigned char owner[100][100];

int inside(int r, int c) { return r >= 0 && r < n && c >= 0 && c < n; }

void paint(int r, int c, int id) {
    land[r][c] = 2;
    owner[r][c] = id;
    for (int i = 0; i < 4; i++) {
        int nr = r + dr[i], nc = c + dc[i];
        if (inside(nr, nc) && land[nr][nc] == 1) paint(nr, nc, id);
    }
}

int main(void) {
    int islands = 0, head = 0, tail = 0, best = 1000000;
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &land[r][c]);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            if (land[r][c] == 1) paint(r, c, ++islands);
            if (land[r][c]) queue[tail++] = r * n + c;
            dist[r][c] = land[r][c] ? 0 : -1;
        }
    while (head < tail) {
        int r = queue[head] / n, c = queue[head] % n;
        head++;
        for (int i = 0; i < 4; i++) {
            int nr = r + dr[i], nc = c + dc[i];
            if (!inside(nr, nc)) continue;
            if (dist[nr][nc] < 0) {
                dist[nr][nc] = dist[r][c] + 1;
                owner[nr][nc] = owner[r][c];
                queue[tail++] = nr * n + nc;
            } else if (owner[nr][nc] != owner[r][c] && dist[r][c] + dist[nr][nc] < best) {
                best = dist[r][c] + dist[nr][nc];
            }
        }
    }
    printf("%d\n", best);
    return 0;
}

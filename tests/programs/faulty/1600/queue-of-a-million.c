// Mistake: the queue holds a million states, but there are up to 1,240,000.
#include <stdio.h>

typedef struct {
    int r, c, used;
} State;

int dr[12] = {1, 0, -1, 0, 1, 2, 2, 1, -1, -2, -2, -1};
int dc[12] = {0, 1, 0, -1, 2, 1, -1, -2, -2, -1, 1, 2};
int grid[200][200];
int dist[200][200][31];
State queue[1000000];

int main(void) {
    int k, w, h;
    scanf("%d %d %d", &k, &w, &h);
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++) scanf("%d", &grid[r][c]);
    int head = 0, tail = 0;
    queue[tail++] = (State){0, 0, 0};
    dist[0][0][0] = 1;
    while (head < tail) {
        State s = queue[head++];
        int d = dist[s.r][s.c][s.used];
        if (s.r == h - 1 && s.c == w - 1) {
            printf("%d\n", d - 1);
            return 0;
        }
        for (int i = 0; i < 12; i++) {
            int r = s.r + dr[i], c = s.c + dc[i], used = s.used + (i >= 4);
            if (r < 0 || r >= h || c < 0 || c >= w || used > k) continue;
            if (grid[r][c] || dist[r][c][used]) continue;
            dist[r][c][used] = d + 1;
            queue[tail++] = (State){r, c, used};
        }
    }
    puts("-1");
    return 0;
}

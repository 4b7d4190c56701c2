// Mistake: the queue has one slot per cell, but a cell can enter it twice, before and after the break.
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int r, c, broke, dist;
} State;

char grid[1001][1002], seen[1000][1000][2];
int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};

int main(void) {
    int n, m, head = 0, tail = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", grid[i]);
    State *queue = malloc(sizeof(State) * 1001 * 1001);
    queue[tail++] = (State){0, 0, 0, 1};
    seen[0][0][0] = 1;
    while (head < tail) {
        State s = queue[head++];
        if (s.r == n - 1 && s.c == m - 1) {
            printf("%d\n", s.dist);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int r = s.r + dr[d], c = s.c + dc[d];
            if (r < 0 || r >= n || c < 0 || c >= m) continue;
            int broke = s.broke + grid[r][c] - '0';
            if (broke > 1 || seen[r][c][broke]) continue;
            seen[r][c][broke] = 1;
            queue[tail++] = (State){r, c, broke, s.dist + 1};
        }
    }
    puts("-1");
    return 0;
}

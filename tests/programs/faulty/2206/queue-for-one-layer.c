// Mistake: the queue has room for each cell once, but a cell can be queued twice.
#include <stdio.h>

typedef struct {
    int r, c, broken;
} State;

int dr[4] = {1, 0, 0, -1}, dc[4] = {0, 1, -1, 0};
char grid[1000][1001];
int dist[2][1000][1000];
State queue[1000001];

int main(void) {
    int n, m, head = 0, tail = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", grid[i]);
    queue[tail++] = (State){0, 0, 0};
    dist[0][0][0] = 1;
    while (head < tail) {
        State s = queue[head++];
        int d = dist[s.broken][s.r][s.c];
        if (s.r == n - 1 && s.c == m - 1) {
            printf("%d\n", d);
            return 0;
        }
        for (int i = 0; i < 4; i++) {
            int r = s.r + dr[i], c = s.c + dc[i];
            if (r < 0 || r >= n || c < 0 || c >= m) continue;
            int broken = s.broken + (grid[r][c] == '1');
            if (broken > 1 || dist[broken][r][c]) continue;
            dist[broken][r][c] = d + 1;
            queue[tail++] = (State){r, c, broken};
        }
    }
    puts("-1");
    return 0;
}

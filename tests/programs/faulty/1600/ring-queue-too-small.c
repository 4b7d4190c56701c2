// Mistake: the circular queue holds 5,000 states and silently overwrites itself when more are waiting.
#include <stdio.h>

#define SIZE 5000

typedef struct {
    int r, c, used, moves;
} State;

State queue[SIZE];
int grid[200][200];
char seen[200][200][31];
int dr[12] = {1, -1, 0, 0, 1, 2, 2, 1, -1, -2, -2, -1};
int dc[12] = {0, 0, 1, -1, 2, 1, -1, -2, -2, -1, 1, 2};

int main(void) {
    int k, w, h, head = 0, tail = 1;
    scanf("%d %d %d", &k, &w, &h);
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++) scanf("%d", &grid[r][c]);
    seen[0][0][0] = 1;
    while (head != tail) {
        State s = queue[head];
        head = (head + 1) % SIZE;
        if (s.r == h - 1 && s.c == w - 1) {
            printf("%d\n", s.moves);
            return 0;
        }
        for (int d = 0; d < 12; d++) {
            int r = s.r + dr[d], c = s.c + dc[d], used = s.used + (d >= 4);
            if (used > k || r < 0 || r >= h || c < 0 || c >= w) continue;
            if (grid[r][c] || seen[r][c][used]) continue;
            seen[r][c][used] = 1;
            queue[tail] = (State){r, c, used, s.moves + 1};
            tail = (tail + 1) % SIZE;
        }
    }
    puts("-1");
    return 0;
}

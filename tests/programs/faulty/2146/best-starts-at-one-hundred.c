// Mistake: the minimum starts at 100, the largest side, but a bridge can be nearly twice that long.
#include <stdio.h>
#include <stdlib.h>

int n, map[102][102];
int row[10000], col[10000], island[10000], count;

void paint(int r, int c, int id) {
    if (map[r][c] != 1) return;
    map[r][c] = 2;
    row[count] = r;
    col[count] = c;
    island[count++] = id;
    paint(r - 1, c, id);
    paint(r + 1, c, id);
    paint(r, c - 1, id);
    paint(r, c + 1, id);
}

int main(void) {
    int id = 0, best = 100;
    scanf("%d", &n);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) scanf("%d", &map[r][c]);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            if (map[r][c] == 1) paint(r, c, id++);
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i && island[j] != island[i]; j++) {
            int length = abs(row[i] - row[j]) + abs(col[i] - col[j]) - 1;
            if (length < best) best = length;
        }
    printf("%d\n", best);
    return 0;
}

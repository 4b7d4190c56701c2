#include <stdio.h>

#define SIZE 362880

int ten[9] = {100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1};
int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
int queue[SIZE];
int dist[362880];

int digit(int board, int at) { return board / ten[at] % 10; }

int slot(int board) {
    int a[9], rank = 0;
    for (int i = 0; i < 9; i++) a[i] = digit(board, i);
    for (int i = 0; i < 9; i++) {
        int smaller = 0;
        for (int j = i + 1; j < 9; j++) smaller += a[j] < a[i];
        rank = rank * (9 - i) + smaller;
    }
    return rank;
}

int main(void) {
    int start = 0, head = 0, tail = 0;
    for (int i = 0; i < 9; i++) {
        int x;
        scanf("%d", &x);
        start = start * 10 + x;
    }
    queue[tail++] = start;
    dist[slot(start)] = 1;
    while (head != tail) {
        int cur = queue[head++];
        int d = dist[slot(cur)], gap = 0;
        if (cur == 123456780) {
            printf("%d\n", d - 1);
            return 0;
        }
        while (digit(cur, gap) != 0) gap++;
        for (int i = 0; i < 4; i++) {
            int r = gap / 3 + dr[i], c = gap % 3 + dc[i];
            if (r < 0 || r > 2 || c < 0 || c > 2) continue;
            int to = r * 3 + c;
            int next = cur + digit(cur, to) * (ten[gap] - ten[to]);
            int s = slot(next);
            if (dist[s]) continue;
            dist[s] = d + 1;
            queue[tail++] = next;
        }
    }
    puts("-1");
    return 0;
}

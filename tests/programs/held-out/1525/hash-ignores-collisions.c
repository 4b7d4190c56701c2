// Mistake: boards are marked seen by their number modulo a prime, and collisions are ignored.
#include <stdio.h>

#define MOD 1000003

char seen[MOD];
int queue[362880], dist[362880];
int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
int place[9] = {100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1};

int main(void) {
    int start = 0, head = 0, tail = 0;
    for (int i = 0; i < 9; i++) {
        int x;
        scanf("%d", &x);
        start = start * 10 + x;
    }
    queue[tail++] = start;
    seen[start % MOD] = 1;
    for (; head < tail; head++) {
        int now = queue[head], gap = 0;
        if (now == 123456780) {
            printf("%d\n", dist[head]);
            return 0;
        }
        while (now / place[gap] % 10) gap++;
        for (int d = 0; d < 4; d++) {
            int r = gap / 3 + dr[d], c = gap % 3 + dc[d];
            if (r < 0 || r > 2 || c < 0 || c > 2) continue;
            int tile = now / place[r * 3 + c] % 10;
            int next = now + tile * (place[gap] - place[r * 3 + c]);
            if (seen[next % MOD]) continue;
            seen[next % MOD] = 1;
            dist[tail] = dist[head] + 1;
            queue[tail++] = next;
        }
    }
    puts("-1");
    return 0;
}

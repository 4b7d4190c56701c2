// Mistake: the snake list is searched up to N, the number of ladders, so later snakes are ignored.
#include <stdio.h>

int n, m, ladder[15][2], snake[15][2];
int queue[101], dist[101];

int land(int square) {
    for (int i = 0; i < n; i++)
        if (ladder[i][0] == square) return ladder[i][1];
    for (int i = 0; i < n; i++)
        if (snake[i][0] == square) return snake[i][1];
    return square;
}

int main(void) {
    int head = 0, tail = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%d %d", &ladder[i][0], &ladder[i][1]);
    for (int i = 0; i < m; i++) scanf("%d %d", &snake[i][0], &snake[i][1]);
    queue[tail++] = 1;
    dist[1] = 1;
    while (head < tail) {
        int now = queue[head++];
        for (int die = 1; die <= 6 && now + die <= 100; die++) {
            int next = land(now + die);
            if (dist[next]) continue;
            dist[next] = dist[now] + 1;
            queue[tail++] = next;
        }
    }
    printf("%d\n", dist[100] - 1);
    return 0;
}

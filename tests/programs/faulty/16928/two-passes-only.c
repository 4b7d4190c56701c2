// Mistake: the table is relaxed twice, which misses routes that take two snakes.
#include <stdio.h>

int jump[101], rolls[101];

int main(void) {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= 100; i++) {
        jump[i] = i;
        rolls[i] = 1000;
    }
    for (int i = 0; i < n + m; i++) {
        int from, to;
        scanf("%d %d", &from, &to);
        jump[from] = to;
    }
    rolls[1] = 0;
    for (int pass = 0; pass < 2; pass++)
        for (int cur = 1; cur < 100; cur++)
            for (int roll = 1; roll <= 6 && cur + roll <= 100; roll++) {
                int next = jump[cur + roll];
                if (rolls[cur] + 1 < rolls[next]) rolls[next] = rolls[cur] + 1;
            }
    printf("%d\n", rolls[100]);
    return 0;
}

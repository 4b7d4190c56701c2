// Mistake: a match is stopped after 2K games, a bound that suits two players but not three.
#include <stdio.h>

int n, k, table[10][10], script[3][20], used[10];

int play(void) {
    int wins[3] = {0}, at[3] = {0}, a = 0, b = 1;
    for (int game = 0; game < 2 * k; game++) {
        if (a == 0 && at[0] == n) return 0;
        int x = script[a][at[a]++], y = script[b][at[b]++];
        int winner = table[x][y] == 2 ? a : b, rested = 3 - a - b;
        if (++wins[winner] == k) return winner == 0;
        a = winner < rested ? winner : rested;
        b = winner + rested - a;
    }
    return 0;
}

int arrange(int depth) {
    if (depth == n) return play();
    for (int g = 1; g <= n; g++) {
        if (used[g]) continue;
        used[g] = 1;
        script[0][depth] = g;
        if (arrange(depth + 1)) return 1;
        used[g] = 0;
    }
    return 0;
}

int main(void) {
    scanf("%d %d", &n, &k);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) scanf("%d", &table[i][j]);
    for (int p = 1; p < 3; p++)
        for (int i = 0; i < 20; i++) scanf("%d", &script[p][i]);
    printf("%d\n", arrange(0));
    return 0;
}

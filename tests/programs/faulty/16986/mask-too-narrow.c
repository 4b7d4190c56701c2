// Mistake: the set of used gestures is an unsigned char, so the ninth gesture can be repeated.
#include <stdbool.h>
#include <stdio.h>

int n, k;
int beats[10][10], script[3][20];
int wins[3], played[3];

bool dfs(int a, int b, unsigned char used) {
    if (wins[0] == k) return true;
    if (wins[1] == k || wins[2] == k) return false;
    if (a > b) return dfs(b, a, used);
    int rest = 3 - a - b;
    int y = script[b][played[b]++];
    bool ok = false;
    if (a == 0) {
        for (int x = 1; x <= n && !ok; x++) {
            if (used >> (x - 1) & 1) continue;
            int winner = beats[x][y] == 2 ? a : b;
            wins[winner]++;
            ok = dfs(winner, rest, used | 1 << (x - 1));
            wins[winner]--;
        }
    } else {
        int x = script[a][played[a]++];
        int winner = beats[x][y] == 2 ? a : b;
        wins[winner]++;
        ok = dfs(winner, rest, used);
        wins[winner]--;
        played[a]--;
    }
    played[b]--;
    return ok;
}

int main(void) {
    scanf("%d %d", &n, &k);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) scanf("%d", &beats[i][j]);
    for (int p = 1; p < 3; p++)
        for (int i = 0; i < 20; i++) scanf("%d", &script[p][i]);
    printf("%d\n", dfs(0, 1, 0));
    return 0;
}

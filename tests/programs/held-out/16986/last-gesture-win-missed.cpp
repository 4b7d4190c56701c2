// Mistake: running out of gestures is tested before the wins, so a match won with the last gesture is lost.
#include <algorithm>
#include <cstdio>
using namespace std;

int n, k, table[10][10], script[3][20], wins[3], at[3];
bool used[10];

bool search(int p, int q) {
    if (at[0] == n) return false;
    if (wins[0] == k) return true;
    if (wins[1] == k || wins[2] == k) return false;
    int a = min(p, q), b = max(p, q);
    for (int g = 1; g <= n; g++) {
        if (a == 0 ? used[g] : g != script[a][at[a]]) continue;
        int winner = table[g][script[b][at[b]]] == 2 ? a : b;
        if (a == 0) used[g] = true;
        at[a]++, at[b]++, wins[winner]++;
        if (search(winner, 3 - a - b)) return true;
        at[a]--, at[b]--, wins[winner]--;
        if (a == 0) used[g] = false;
    }
    return false;
}

int main() {
    scanf("%d %d", &n, &k);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) scanf("%d", &table[i][j]);
    for (int p = 1; p < 3; p++)
        for (int i = 0; i < 20; i++) scanf("%d", &script[p][i]);
    printf("%d\n", search(0, 1));
}

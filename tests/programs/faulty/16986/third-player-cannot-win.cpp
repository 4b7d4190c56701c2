// Mistake: the match goes on after the third player reaches K wins.
#include <iostream>
using namespace std;

int n, k;
int beats[10][10], script[3][20];
int wins[3], played[3];

bool dfs(int a, int b, int used) {
    if (wins[0] == k) return true;
    if (wins[1] == k) return false;
    if (a > b) swap(a, b);
    int rest = 3 - a - b;
    int y = script[b][played[b]++];
    bool ok = false;
    if (a == 0) {
        for (int x = 1; x <= n && !ok; x++) {
            if (used >> x & 1) continue;
            int winner = beats[x][y] == 2 ? a : b;
            wins[winner]++;
            ok = dfs(winner, rest, used | 1 << x);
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

int main() {
    cin >> n >> k;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) cin >> beats[i][j];
    for (int p = 1; p < 3; p++)
        for (int i = 0; i < 20; i++) cin >> script[p][i];
    cout << dfs(0, 1, 0) << '\n';
}

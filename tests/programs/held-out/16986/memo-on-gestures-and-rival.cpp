// Mistake: failed states are remembered by used gestures and rival alone, leaving out scores and script positions.
#include <iostream>
using namespace std;

struct Match {
    int wins[3], at[3];
};

int n, k, table[10][10], script[3][20];
bool tried[1024][3];

bool face(Match m, int used, int rival) {
    if (m.wins[0] == k) return true;
    if (m.wins[1] == k || m.wins[2] == k) return false;
    if (tried[used][rival]) return false;
    tried[used][rival] = true;
    int hand = script[rival][m.at[rival]++];
    for (int g = 1; g <= n; g++) {
        if (used >> g & 1) continue;
        Match next = m;
        int opponent = 3 - rival;
        if (table[g][hand] == 2) {
            next.wins[0]++;
        } else {
            if (++next.wins[rival] == k) continue;
            int x = script[1][next.at[1]++], y = script[2][next.at[2]++];
            opponent = table[x][y] == 2 ? 1 : 2;
            next.wins[opponent]++;
        }
        if (face(next, used | 1 << g, opponent)) return true;
    }
    return false;
}

int main() {
    cin >> n >> k;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) cin >> table[i][j];
    for (int p = 1; p < 3; p++)
        for (int i = 0; i < 20; i++) cin >> script[p][i];
    cout << face(Match{}, 0, 1) << '\n';
}

// Mistake: a draw between the two rivals goes to the second player instead of the third.
#include <iostream>
using namespace std;

struct Match {
    int wins[3], at[3], used;
};

int n, k, table[10][10], script[3][20];

bool face(Match m, int rival) {
    if (m.wins[0] == k) return true;
    if (m.wins[1] == k || m.wins[2] == k) return false;
    int hand = script[rival][m.at[rival]++];
    for (int g = 1; g <= n; g++) {
        if (m.used >> g & 1) continue;
        Match next = m;
        next.used |= 1 << g;
        if (table[g][hand] == 2) {
            next.wins[0]++;
            if (face(next, 3 - rival)) return true;
        } else if (++next.wins[rival] < k) {
            int x = script[1][next.at[1]++], y = script[2][next.at[2]++];
            int winner = table[x][y] == 0 ? 2 : 1;
            next.wins[winner]++;
            if (face(next, winner)) return true;
        }
    }
    return false;
}

int main() {
    cin >> n >> k;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) cin >> table[i][j];
    for (int p = 1; p < 3; p++)
        for (int i = 0; i < 20; i++) cin >> script[p][i];
    cout << face(Match{}, 1) << '\n';
}

#include <algorithm>
#include <iostream>
using namespace std;

int n, k;
int beats[10][10];
int hand[3][20];

bool play() {
    int wins[3] = {0, 0, 0}, played[3] = {0, 0, 0};
    int a = 0, b = 1;
    while (true) {
        if (a > b) swap(a, b);
        if (a == 0 && played[0] == n) return false;
        int x = hand[a][played[a]++];
        int y = hand[b][played[b]++];
        int winner = beats[x][y] == 2 ? a : b;
        if (++wins[winner] == k) return winner == 0;
        b = 3 - a - b;
        a = winner;
    }
}

int main() {
    cin >> n >> k;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) cin >> beats[i][j];
    for (int p = 1; p < 3; p++)
        for (int i = 0; i < 20; i++) cin >> hand[p][i];
    for (int i = 0; i < n; i++) hand[0][i] = i + 1;
    do {
        if (play()) {
            cout << 1 << '\n';
            return 0;
        }
    } while (next_permutation(hand[0], hand[0] + n));
    cout << 0 << '\n';
}

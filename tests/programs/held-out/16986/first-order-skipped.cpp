// Mistake: a while loop advances the permutation before using it, so the order 1, 2, ..., N is never played.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int n, k, table[10][10];
vector<int> script[3];

bool play() {
    int wins[3] = {}, a = 0, b = 1;
    size_t at[3] = {};
    while (at[a] < script[a].size()) {
        int x = script[a][at[a]++], y = script[b][at[b]++];
        int winner = table[x][y] == 2 ? a : b, rested = 3 - a - b;
        if (++wins[winner] == k) return winner == 0;
        a = min(winner, rested);
        b = max(winner, rested);
    }
    return false;
}

int main() {
    cin >> n >> k;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) cin >> table[i][j];
    for (int p = 1; p < 3; p++) {
        script[p].resize(20);
        for (int &x : script[p]) cin >> x;
    }
    for (int i = 1; i <= n; i++) script[0].push_back(i);
    bool found = false;
    while (!found && next_permutation(script[0].begin(), script[0].end())) found = play();
    cout << found << '\n';
}

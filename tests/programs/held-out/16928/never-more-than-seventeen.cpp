// Mistake: the best starts at 17, the rolls an empty board needs, but snakes can force more.
#include <iostream>
using namespace std;

int to[101], fewest[101];
int best = 17;

void play(int square, int rolls) {
    if (rolls >= best || rolls >= fewest[square]) return;
    fewest[square] = rolls;
    if (square == 100) {
        best = rolls;
        return;
    }
    for (int next = square + 6; next > square; next--)
        if (next <= 100) play(to[next] ? to[next] : next, rolls + 1);
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int a, b;
        cin >> a >> b;
        to[a] = b;
    }
    for (int &f : fewest) f = 1000;
    play(1, 0);
    cout << best << '\n';
}

// Mistake: squares are never marked, so the queue grows sixfold with every roll on long games.
#include <iostream>
#include <queue>
using namespace std;

int jump[101];

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 1; i <= 100; i++) jump[i] = i;
    for (int i = 0; i < n + m; i++) {
        int from, to;
        cin >> from >> to;
        jump[from] = to;
    }
    queue<pair<int, int>> q;
    q.push({1, 0});
    while (!q.empty()) {
        auto [cur, rolls] = q.front();
        q.pop();
        for (int roll = 1; roll <= 6 && cur + roll <= 100; roll++) {
            int next = jump[cur + roll];
            if (next == 100) {
                cout << rolls + 1 << '\n';
                return 0;
            }
            q.push({next, rolls + 1});
        }
    }
}

// Mistake: the piece starts on square 0 instead of square 1.
#include <iostream>
#include <queue>
using namespace std;

int jump[101];
int dist[101];

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 1; i <= 100; i++) {
        jump[i] = i;
        dist[i] = -1;
    }
    for (int i = 0; i < n + m; i++) {
        int from, to;
        cin >> from >> to;
        jump[from] = to;
    }
    queue<int> q;
    q.push(0);
    dist[0] = 0;
    while (!q.empty()) {
        int cur = q.front();
        q.pop();
        for (int roll = 1; roll <= 6 && cur + roll <= 100; roll++) {
            int next = jump[cur + roll];
            if (dist[next] != -1) continue;
            dist[next] = dist[cur] + 1;
            q.push(next);
        }
    }
    cout << dist[100] << '\n';
}

// Mistake: the square landed on is queued as well as the end of its snake or ladder, so either can be declined.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> to(101, 0), dist(101, -1);
    for (int i = 0; i < n + m; i++) {
        int a, b;
        cin >> a >> b;
        to[a] = b;
    }
    queue<int> q;
    q.push(1);
    dist[1] = 0;
    while (!q.empty()) {
        int now = q.front();
        q.pop();
        for (int next = now + 1; next <= now + 6 && next <= 100; next++) {
            if (to[next] && dist[to[next]] < 0) {
                dist[to[next]] = dist[now] + 1;
                q.push(to[next]);
            }
            if (dist[next] < 0) {
                dist[next] = dist[now] + 1;
                q.push(next);
            }
        }
    }
    cout << dist[100] << '\n';
}

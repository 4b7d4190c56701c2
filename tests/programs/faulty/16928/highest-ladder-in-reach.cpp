// Mistake: of the ladders one roll away, only the one that climbs highest is tried.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> to(101), dist(101, -1);
    for (int i = 1; i <= 100; i++) to[i] = i;
    for (int i = 0; i < n + m; i++) {
        int a, b;
        cin >> a >> b;
        to[a] = b;
    }
    queue<int> q;
    q.push(1);
    dist[1] = 0;
    while (!q.empty()) {
        int now = q.front(), top = 0;
        q.pop();
        vector<int> options;
        for (int square = now + 1; square <= min(now + 6, 100); square++) {
            if (to[square] > square) top = max(top, to[square]);
            else options.push_back(to[square]);
        }
        if (top) options.push_back(top);
        for (int next : options) {
            if (dist[next] >= 0) continue;
            dist[next] = dist[now] + 1;
            q.push(next);
        }
    }
    cout << dist[100] << '\n';
}

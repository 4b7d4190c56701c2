// Mistake: every seen board is a vector of vectors, which passes 32 MB on deep boards.
#include <iostream>
#include <map>
#include <queue>
#include <vector>
using namespace std;

typedef vector<vector<int>> Board;
int dr[4] = {-1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};

int main() {
    Board start(3, vector<int>(3)), goal = {{1, 2, 3}, {4, 5, 6}, {7, 8, 0}};
    vector<int> tiles;
    int inversions = 0;
    for (auto &row : start)
        for (int &x : row) {
            cin >> x;
            if (x == 0) continue;
            for (int t : tiles) inversions += t > x;
            tiles.push_back(x);
        }
    if (inversions % 2 == 1) {
        cout << -1 << '\n';
        return 0;
    }
    map<Board, int> dist;
    queue<Board> q;
    dist[start] = 0;
    q.push(start);
    while (!dist.count(goal)) {
        Board cur = q.front();
        q.pop();
        int d = dist[cur], gap = 0;
        while (cur[gap / 3][gap % 3] != 0) gap++;
        for (int i = 0; i < 4; i++) {
            int r = gap / 3 + dr[i], c = gap % 3 + dc[i];
            if (r < 0 || r > 2 || c < 0 || c > 2) continue;
            Board next = cur;
            swap(next[gap / 3][gap % 3], next[r][c]);
            if (dist.insert({next, d + 1}).second) q.push(next);
        }
    }
    cout << dist[goal] << '\n';
}

// Mistake: every seen board is kept as a vector of vectors, which takes too much memory on deep boards.
#include <iostream>
#include <map>
#include <queue>
#include <vector>
using namespace std;

typedef vector<vector<int>> Board;

int main() {
    Board start(3, vector<int>(3)), goal = {{1, 2, 3}, {4, 5, 6}, {7, 8, 0}};
    vector<int> tiles;
    for (auto &row : start)
        for (int &x : row) {
            cin >> x;
            if (x) tiles.push_back(x);
        }
    int inversions = 0;
    for (int i = 0; i < 8; i++)
        for (int j = 0; j < i; j++) inversions += tiles[j] > tiles[i];
    if (inversions % 2) {
        cout << -1 << '\n';
        return 0;
    }
    int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
    map<Board, int> dist;
    queue<Board> q;
    dist[start] = 0;
    q.push(start);
    while (q.front() != goal) {
        Board b = q.front();
        q.pop();
        int steps = dist[b], gap = 0;
        while (b[gap / 3][gap % 3]) gap++;
        for (int d = 0; d < 4; d++) {
            int r = gap / 3 + dr[d], c = gap % 3 + dc[d];
            if (r < 0 || r > 2 || c < 0 || c > 2) continue;
            swap(b[gap / 3][gap % 3], b[r][c]);
            if (dist.insert({b, steps + 1}).second) q.push(b);
            swap(b[gap / 3][gap % 3], b[r][c]);
        }
    }
    cout << dist[goal] << '\n';
}

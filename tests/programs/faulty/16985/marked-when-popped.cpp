// Mistake: a cell is marked when it leaves the queue, so open cubes without a 12 take too long.
#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int INF = 1000;
int dz[6] = {0, 0, 0, 0, 1, -1};
int dr[6] = {1, -1, 0, 0, 0, 0};
int dc[6] = {0, 0, 1, -1, 0, 0};
int plate[5][4][5][5];
int order[5] = {0, 1, 2, 3, 4};
int turn[5];
int best = INF;

bool isOpen(int z, int r, int c) { return plate[order[z]][turn[z]][r][c]; }

void bfs() {
    if (!isOpen(0, 0, 0) || !isOpen(4, 4, 4)) return;
    int dist[5][5][5];
    memset(dist, -1, sizeof dist);
    queue<vector<int>> q;
    q.push({0, 0, 0, 0});
    while (!q.empty()) {
        vector<int> s = q.front();
        q.pop();
        dist[s[0]][s[1]][s[2]] = s[3];
        for (int i = 0; i < 6; i++) {
            int z = s[0] + dz[i], r = s[1] + dr[i], c = s[2] + dc[i];
            if (z < 0 || z > 4 || r < 0 || r > 4 || c < 0 || c > 4) continue;
            if (!isOpen(z, r, c) || dist[z][r][c] >= 0) continue;
            q.push({z, r, c, s[3] + 1});
        }
    }
    if (dist[4][4][4] >= 0) best = min(best, dist[4][4][4]);
}

void choose(int z) {
    if (best == 12) return;
    if (z == 5) {
        bfs();
        return;
    }
    for (turn[z] = 0; turn[z] < 4; turn[z]++) choose(z + 1);
}

int main() {
    for (int p = 0; p < 5; p++) {
        for (int r = 0; r < 5; r++)
            for (int c = 0; c < 5; c++) cin >> plate[p][0][r][c];
        for (int t = 1; t < 4; t++)
            for (int r = 0; r < 5; r++)
                for (int c = 0; c < 5; c++) plate[p][t][c][4 - r] = plate[p][t - 1][r][c];
    }
    do {
        choose(0);
    } while (next_permutation(order, order + 5));
    cout << (best == INF ? -1 : best) << '\n';
}

// Mistake: the coast test looks in three directions, so land with sea only above it is not coast.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

struct Cell {
    int r, c, id;
};

int n, grid[100][100];
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};

bool holds(int r, int c, int value) { return r >= 0 && r < n && c >= 0 && c < n && grid[r][c] == value; }

void paint(int r, int c, int id) {
    grid[r][c] = id;
    for (int d = 0; d < 4; d++)
        if (holds(r + dr[d], c + dc[d], 1)) paint(r + dr[d], c + dc[d], id);
}

int main() {
    cin >> n;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) cin >> grid[r][c];
    int id = 1;
    vector<Cell> coast;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            if (grid[r][c] == 0) continue;
            if (grid[r][c] == 1) paint(r, c, ++id);
            bool shore = false;
            for (int d = 0; d < 3; d++) shore |= holds(r + dr[d], c + dc[d], 0);
            if (shore) coast.push_back({r, c, grid[r][c]});
        }
    int best = 1e9;
    for (Cell a : coast)
        for (Cell b : coast)
            if (a.id < b.id) best = min(best, abs(a.r - b.r) + abs(a.c - b.c) - 1);
    cout << best << '\n';
}

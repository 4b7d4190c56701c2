#include <iostream>
#include <queue>
#include <string>
#include <utility>
using namespace std;

const int MAX_SIDE = 1000;
const pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

struct Walker {
    int row, col, broken, length;
};

int rows, cols;
string walls[MAX_SIDE];
// There is one layer for each number of walls broken: none, or one.
bool seen[2][MAX_SIDE][MAX_SIDE];

bool is_inside(int row, int col) {
    return 0 <= row && row < rows && 0 <= col && col < cols;
}

int solve() {
    seen[0][0][0] = true;
    queue<Walker> todo;
    todo.push({0, 0, 0, 1});
    while (!todo.empty()) {
        Walker walker = todo.front();
        todo.pop();
        if (walker.row == rows - 1 && walker.col == cols - 1) return walker.length;
        for (auto [down, across] : STEPS) {
            int row = walker.row + down;
            int col = walker.col + across;
            if (!is_inside(row, col)) continue;
            int broken = walker.broken;
            if (walls[row][col] == '1') broken++;
            if (broken <= 1 && !seen[broken][row][col]) {
                seen[broken][row][col] = true;
                todo.push({row, col, broken, walker.length + 1});
            }
        }
    }
    return -1;
}

int main() {
    cin >> rows >> cols;
    for (int row = 0; row < rows; row++) cin >> walls[row];
    cout << solve() << '\n';
}

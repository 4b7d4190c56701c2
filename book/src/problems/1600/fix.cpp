#include <iostream>
#include <queue>
#include <utility>
using namespace std;

const int MAX_SIDE = 200;
const int MAX_JUMPS = 30;
const pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
const pair<int, int> KNIGHT[] = {
    {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1},
};

struct Walker {
    int row, col, left, moves;
};

int jumps, rows, cols;
bool blocks[MAX_SIDE][MAX_SIDE];
bool seen[MAX_JUMPS + 1][MAX_SIDE][MAX_SIDE];
queue<Walker> todo;

void enqueue(int row, int col, int left, int moves) {
    if (row < 0 || row >= rows || col < 0 || col >= cols) return;
    if (blocks[row][col] || seen[left][row][col]) return;
    seen[left][row][col] = true;
    todo.push({row, col, left, moves});
}

int solve() {
    enqueue(0, 0, jumps, 0);
    while (!todo.empty()) {
        auto [row, col, left, moves] = todo.front();
        todo.pop();
        if (row == rows - 1 && col == cols - 1) return moves;
        for (auto [down, across] : STEPS) {
            enqueue(row + down, col + across, left, moves + 1);
        }
        if (left > 0) {
            for (auto [down, across] : KNIGHT) {
                enqueue(row + down, col + across, left - 1, moves + 1);
            }
        }
    }
    return -1;
}

int main() {
    cin >> jumps >> cols >> rows;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) cin >> blocks[row][col];
    }
    cout << solve() << '\n';
}

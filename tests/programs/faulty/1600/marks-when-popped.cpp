// Mistake: a state is marked when it leaves the queue, so it joins once for every route to it.
#include <iostream>
#include <queue>

struct State {
    int row, col, left, moves;
};

const int DOWN[12] = {-1, 1, 0, 0, -2, -2, -1, -1, 1, 1, 2, 2};
const int RIGHT[12] = {0, 0, -1, 1, -1, 1, -2, 2, -2, 2, -1, 1};

int blocks[200][200];
bool seen[31][200][200];

int main() {
    int jumps, cols, rows;
    std::cin >> jumps >> cols >> rows;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) std::cin >> blocks[row][col];
    }
    std::queue<State> todo;
    todo.push({0, 0, jumps, 0});
    while (!todo.empty()) {
        State here = todo.front();
        todo.pop();
        seen[here.left][here.row][here.col] = true;
        if (here.row == rows - 1 && here.col == cols - 1) {
            std::cout << here.moves << '\n';
            return 0;
        }
        for (int move = 0; move < (here.left > 0 ? 12 : 4); move++) {
            int row = here.row + DOWN[move];
            int col = here.col + RIGHT[move];
            int left = move < 4 ? here.left : here.left - 1;
            if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
            if (!blocks[row][col] && !seen[left][row][col]) todo.push({row, col, left, here.moves + 1});
        }
    }
    std::cout << -1 << '\n';
}

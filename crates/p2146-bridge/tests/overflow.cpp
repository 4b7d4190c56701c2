// `fixed-island-table` in C++, overflow and all. With any argument, it prints how many bytes after
// `table` the arrays `painted`, `labels` and `seen` begin.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <queue>
#include <vector>

const int FIRST_LABEL = 987654321;

// ANCHOR: globals
int labels[100][100];
bool painted[100][100];
int table[100];
bool seen[100][100];  // These two serve the search for a bridge.
int lengths[100][100];
// ANCHOR_END: globals

struct Cell {
    int row, col;
};

using Land = std::vector<std::vector<int>>;

std::vector<Cell> neighbours(Cell cell, int side) {
    std::vector<Cell> inside;
    if (cell.row > 0) inside.push_back({cell.row - 1, cell.col});
    if (cell.row < side - 1) inside.push_back({cell.row + 1, cell.col});
    if (cell.col > 0) inside.push_back({cell.row, cell.col - 1});
    if (cell.col < side - 1) inside.push_back({cell.row, cell.col + 1});
    return inside;
}

void flood(const Land& land, Cell start, int label) {
    painted[start.row][start.col] = true;
    labels[start.row][start.col] = label;
    std::queue<Cell> todo({start});
    for (; !todo.empty(); todo.pop()) {
        for (auto [row, col] : neighbours(todo.front(), land.size())) {
            if (land[row][col] && labels[row][col] == 0 && !painted[row][col]) {
                painted[row][col] = true;
                labels[row][col] = label;
                todo.push({row, col});
            }
        }
    }
}

const int NO_BRIDGE = 10000;

int bridge_from(int own, int side) {
    std::queue<Cell> todo;
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) {
            seen[row][col] = false;
            lengths[row][col] = 0;
            if (labels[row][col] == own) todo.push({row, col});
        }
    }
    for (; !todo.empty(); todo.pop()) {
        int length = lengths[todo.front().row][todo.front().col];
        for (auto [row, col] : neighbours(todo.front(), side)) {
            if (labels[row][col] > 0 && labels[row][col] != own) return length;
            if (labels[row][col] == 0 && !seen[row][col]) {
                seen[row][col] = true;
                lengths[row][col] = length + 1;
                todo.push({row, col});
            }
        }
    }
    return NO_BRIDGE;
}

std::intptr_t bytes_after_table(const void* array) {
    return reinterpret_cast<std::intptr_t>(array) - reinterpret_cast<std::intptr_t>(table);
}

int main(int argc, char**) {
    if (argc > 1) {
        std::cout << bytes_after_table(painted) << ' ' << bytes_after_table(labels) << ' '
                  << bytes_after_table(seen) << '\n';
        return 0;
    }
    int side;
    std::cin >> side;
    Land land(side, std::vector<int>(side));
    for (auto& row : land) {
        for (int& cell : row) std::cin >> cell;
    }

    int islands = 0;
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) {
            if (land[row][col] && labels[row][col] == 0) {
                int label = FIRST_LABEL - islands;
                flood(land, {row, col}, label);
                table[islands] = label;
                islands++;
            }
        }
    }

    int best = NO_BRIDGE;
    for (int island = 0; island < islands; island++) {
        best = std::min(best, bridge_from(FIRST_LABEL - island, side));
    }
    std::cout << (best == NO_BRIDGE ? 0 : best) << '\n';
}

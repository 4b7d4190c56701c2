#include <algorithm>
#include <array>
#include <climits>
#include <iostream>
#include <queue>
using namespace std;

using Plate = array<array<bool, 5>, 5>;
using Cube = array<Plate, 5>;

const int NO_ROUTE = INT_MAX;

struct Spot {
    int layer, row, col;
};

array<Spot, 6> six_around(Spot spot) {
    auto [layer, row, col] = spot;
    return {{
        {layer + 1, row, col}, {layer, row + 1, col}, {layer, row, col + 1},
        {layer - 1, row, col}, {layer, row - 1, col}, {layer, row, col - 1},
    }};
}

bool is_inside(Spot spot) {
    auto [layer, row, col] = spot;
    return 0 <= layer && layer < 5 && 0 <= row && row < 5 && 0 <= col && col < 5;
}

// This makes a quarter turn to the left: the right column becomes the top row.
void turn(Plate& plate) {
    for (int row = 0; row < 5; row++) {
        for (int col = 0; col < 5; col++) {
            plate[row][col] = plate[col][4 - row];
        }
    }
}

// This counts from all 0 to all 3, as five nested loops would. Then it is false.
bool next_turns(array<int, 5>& turns) {
    for (int layer = 4; layer >= 0; layer--) {
        turns[0]++;
        if (turns[layer] < 4) return true;
        turns[layer] = 0;
    }
    return false;
}

int search(const Cube& cube, Cube& visited) {
    int length = 0;
    visited[0][0][0] = true;
    queue<Spot> todo;
    todo.push({0, 0, 0});
    while (!todo.empty()) {
        Spot spot = todo.front();
        todo.pop();
        for (Spot next : six_around(spot)) {
            auto [layer, row, col] = next;
            if (is_inside(next) && cube[layer][row][col] && !visited[layer][row][col]) {
                visited[layer][row][col] = true;
                todo.push(next);
                length++;
            }
        }
    }
    return length;
}

int solve(Cube plates) {
    Cube visited = {};
    int best = NO_ROUTE;
    array<int, 5> order = {0, 1, 2, 3, 4};
    do {
        Cube cube;
        for (int layer = 0; layer < 5; layer++) cube[layer] = plates[order[layer]];
        array<int, 5> turns = {};
        do {
            plates = cube;
            for (int layer = 0; layer < 5; layer++) {
                for (int times = 0; times < turns[layer]; times++) turn(cube[layer]);
            }
            best = min(best, search(cube, visited));
            cube = plates;
        } while (next_turns(turns));
    } while (next_permutation(order.begin(), order.end()));
    return visited[4][4][4] ? best : -1;
}

int main() {
    Cube plates;
    for (Plate& plate : plates) {
        for (auto& row : plate) {
            for (bool& cell : row) cin >> cell;
        }
    }
    cout << solve(plates) << '\n';
}

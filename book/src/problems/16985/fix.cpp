#include <algorithm>
#include <array>
#include <climits>
#include <iostream>
#include <queue>
#include <utility>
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
    Plate old = plate;
    for (int row = 0; row < 5; row++) {
        for (int col = 0; col < 5; col++) {
            plate[row][col] = old[col][4 - row];
        }
    }
}

// This counts from all 0 to all 3, as five nested loops would. Then it is false.
bool next_turns(array<int, 5>& turns) {
    for (int layer = 4; layer >= 0; layer--) {
        turns[layer]++;
        if (turns[layer] < 4) return true;
        turns[layer] = 0;
    }
    return false;
}

int shortest_route(Cube cube) {
    if (!cube[0][0][0] || !cube[4][4][4]) return NO_ROUTE;
    // Shutting a cell of this copy on the way in marks it as visited.
    cube[0][0][0] = false;
    queue<pair<Spot, int>> todo;
    todo.push({{0, 0, 0}, 0});
    while (!todo.empty()) {
        auto [spot, moves] = todo.front();
        todo.pop();
        if (spot.layer == 4 && spot.row == 4 && spot.col == 4) return moves;
        for (Spot next : six_around(spot)) {
            auto [layer, row, col] = next;
            if (is_inside(next) && cube[layer][row][col]) {
                cube[layer][row][col] = false;
                todo.push({next, moves + 1});
            }
        }
    }
    return NO_ROUTE;
}

int solve(Cube plates) {
    // Entry n holds every plate after n quarter turns.
    array<Cube, 4> turned = {plates};
    for (int times = 1; times < 4; times++) {
        turned[times] = turned[times - 1];
        for (Plate& plate : turned[times]) turn(plate);
    }
    int best = NO_ROUTE;
    array<int, 5> order = {0, 1, 2, 3, 4};
    do {
        array<int, 5> turns = {};
        do {
            Cube cube;
            for (int layer = 0; layer < 5; layer++) {
                cube[layer] = turned[turns[layer]][order[layer]];
            }
            best = min(best, shortest_route(cube));
        } while (next_turns(turns));
    } while (next_permutation(order.begin(), order.end()));
    return best == NO_ROUTE ? -1 : best;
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

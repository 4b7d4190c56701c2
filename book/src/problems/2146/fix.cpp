#include <algorithm>
#include <array>
#include <climits>
#include <iostream>
#include <queue>
#include <tuple>
#include <utility>
using namespace std;

// Each island gets a label, counting down from here. Sea is 0.
const int FIRST_LABEL = 987654321;
const pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int side;
array<array<bool, 100>, 100> land, painted;
array<array<int, 100>, 100> labels;
array<int, 100 * 100 / 2> table;

bool is_inside(int row, int col) {
    return 0 <= row && row < side && 0 <= col && col < side;
}

bool is_new_land(int row, int col) {
    return land.at(row).at(col) && labels.at(row).at(col) == 0;
}

void flood(int row, int col, int label) {
    if (!is_inside(row, col) || !is_new_land(row, col)) return;
    if (painted.at(row).at(col)) return;
    painted.at(row).at(col) = true;
    labels.at(row).at(col) = label;
    for (auto [down, across] : STEPS) flood(row + down, col + across, label);
}

// This searches outwards from all of one island, until it touches another label.
int bridge_from(int own) {
    array<array<bool, 100>, 100> seen = {};
    queue<tuple<int, int, int>> todo;
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) {
            if (labels.at(row).at(col) == own) todo.push({row, col, 0});
        }
    }
    while (!todo.empty()) {
        auto [from_row, from_col, length] = todo.front();
        todo.pop();
        for (auto [down, across] : STEPS) {
            int row = from_row + down;
            int col = from_col + across;
            if (!is_inside(row, col)) continue;
            int label = labels.at(row).at(col);
            if (label > 0 && label != own) return length;
            if (label == 0 && !seen.at(row).at(col)) {
                seen.at(row).at(col) = true;
                todo.push({row, col, length + 1});
            }
        }
    }
    return INT_MAX;
}

int main() {
    cin >> side;
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) cin >> land.at(row).at(col);
    }
    int islands = 0;
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) {
            if (is_new_land(row, col)) {
                int label = FIRST_LABEL - islands;
                flood(row, col, label);
                table.at(islands) = label;
                islands++;
            }
        }
    }
    int best = INT_MAX;
    for (int island = 0; island < islands; island++) {
        best = min(best, bridge_from(FIRST_LABEL - island));
    }
    cout << best << '\n';
}

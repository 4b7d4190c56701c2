#include <iostream>
using namespace std;

const int DOWN[] = {-1, 1, 0, 0};
const int RIGHT[] = {0, 0, -1, 1};

int rows, cols;
int heights[500][500];
bool is_known[500][500];
int memo[500][500];

int routes_from(int row, int col) {
    if (row == rows - 1 && col == cols - 1) return 1;
    if (is_known[row][col]) return memo[row][col];
    int routes = 0;
    for (int move = 0; move < 4; move++) {
        int next_row = row + DOWN[move];
        int next_col = col + RIGHT[move];
        if (next_row < 0 || next_row >= rows) continue;
        if (next_col < 0 || next_col >= cols) continue;
        if (heights[next_row][next_col] < heights[row][col]) {
            routes += routes_from(next_row, next_col);
        }
    }
    is_known[row][col] = true;
    memo[row][col] = routes;
    return routes;
}

int main() {
    cin >> rows >> cols;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) cin >> heights[row][col];
    }
    cout << routes_from(0, 0) << '\n';
}

// Mistake: iterative deepening has no estimate of the slides left, so the deepest boards take too long.
#include <iostream>
#include <vector>
using namespace std;

int dr[4] = {-1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};
const vector<vector<int>> goal = {{1, 2, 3}, {4, 5, 6}, {7, 8, 0}};

bool dfs(vector<vector<int>> board, int gap, int from, int left) {
    if (board == goal) return true;
    if (left == 0) return false;
    for (int i = 0; i < 4; i++) {
        int r = gap / 3 + dr[i], c = gap % 3 + dc[i];
        if (r < 0 || r > 2 || c < 0 || c > 2) continue;
        int to = r * 3 + c;
        if (to == from) continue;
        swap(board[gap / 3][gap % 3], board[r][c]);
        bool found = dfs(board, to, gap, left - 1);
        swap(board[gap / 3][gap % 3], board[r][c]);
        if (found) return true;
    }
    return false;
}

int main() {
    vector<vector<int>> board(3, vector<int>(3));
    int start[9], gap = 0;
    for (int i = 0; i < 9; i++) {
        cin >> start[i];
        board[i / 3][i % 3] = start[i];
        if (start[i] == 0) gap = i;
    }
    int inversions = 0;
    for (int i = 0; i < 9; i++)
        for (int j = i + 1; j < 9; j++)
            if (start[j] != 0 && start[i] > start[j]) inversions++;
    if (inversions % 2 == 1) {
        cout << -1 << '\n';
        return 0;
    }
    int limit = 0;
    while (!dfs(board, gap, -1, limit)) limit++;
    cout << limit << '\n';
}

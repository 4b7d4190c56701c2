// Mistake: iterative deepening has no estimate of the slides left, so the deepest boards take too long.
#include <iostream>
#include <string>
using namespace std;

int dr[4] = {-1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};
string start;

bool dfs(int gap, int from, int left) {
    if (start == "123456780") return true;
    if (left == 0) return false;
    for (int i = 0; i < 4; i++) {
        int r = gap / 3 + dr[i], c = gap % 3 + dc[i];
        if (r < 0 || r > 2 || c < 0 || c > 2) continue;
        int to = r * 3 + c;
        if (to == from) continue;
        swap(start[gap], start[to]);
        bool found = dfs(to, gap, left - 1);
        swap(start[gap], start[to]);
        if (found) return true;
    }
    return false;
}

int main() {
    for (int i = 0; i < 9; i++) {
        char c;
        cin >> c;
        start += c;
    }
    int inversions = 0;
    for (int i = 0; i < 9; i++)
        for (int j = i + 1; j < 9; j++)
            if (start[j] != '0' && start[i] > start[j]) inversions++;
    if (inversions % 2 == 1) {
        cout << -1 << '\n';
        return 0;
    }
    int limit = 0;
    while (!dfs(start.find('0'), -1, limit)) limit++;
    cout << limit << '\n';
}

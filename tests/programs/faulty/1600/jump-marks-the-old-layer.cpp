// Mistake: a jump is tested against the seen layer it leaves, not the layer it lands in.
#include <iostream>
#include <queue>
using namespace std;

struct State {
    int r, c, used, moves;
};

int k, w, h, grid[200][200];
bool seen[200][200][31];
int sr[4] = {1, -1, 0, 0}, sc[4] = {0, 0, 1, -1};
int jr[8] = {1, 2, 2, 1, -1, -2, -2, -1}, jc[8] = {2, 1, -1, -2, -2, -1, 1, 2};

bool isOpen(int r, int c) { return r >= 0 && r < h && c >= 0 && c < w && !grid[r][c]; }

int main() {
    cin >> k >> w >> h;
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++) cin >> grid[r][c];
    queue<State> q;
    q.push({0, 0, 0, 0});
    seen[0][0][0] = true;
    while (!q.empty()) {
        State s = q.front();
        q.pop();
        if (s.r == h - 1 && s.c == w - 1) {
            cout << s.moves << '\n';
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int r = s.r + sr[d], c = s.c + sc[d];
            if (!isOpen(r, c) || seen[r][c][s.used]) continue;
            seen[r][c][s.used] = true;
            q.push({r, c, s.used, s.moves + 1});
        }
        if (s.used == k) continue;
        for (int d = 0; d < 8; d++) {
            int r = s.r + jr[d], c = s.c + jc[d];
            if (!isOpen(r, c) || seen[r][c][s.used]) continue;
            seen[r][c][s.used] = true;
            q.push({r, c, s.used + 1, s.moves + 1});
        }
    }
    cout << -1 << '\n';
}

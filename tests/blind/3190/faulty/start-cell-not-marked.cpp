// Mistake: the starting cell is not marked as body, so the head can pass through a tail that is still there.
#include <bits/stdc++.h>
using namespace std;

int board[102][102];
int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k, l;
    cin >> n >> k;
    while (k--) {
        int r, c;
        cin >> r >> c;
        board[r][c] = 1;
    }
    map<int, char> turns;
    cin >> l;
    while (l--) {
        int t;
        cin >> t;
        cin >> turns[t];
    }
    queue<pair<int, int>> snake;
    snake.push({1, 1});
    int r = 1, c = 1, d = 0, now = 0;
    while (true) {
        now++;
        r += dr[d];
        c += dc[d];
        if (r < 1 || c < 1 || r > n || c > n || board[r][c] == 2) break;
        if (board[r][c] == 0) {
            board[snake.front().first][snake.front().second] = 0;
            snake.pop();
        }
        board[r][c] = 2;
        snake.push({r, c});
        if (turns.count(now)) d = (d + (turns[now] == 'D' ? 1 : 3)) % 4;
    }
    cout << now << '\n';
}

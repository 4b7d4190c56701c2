// Mistake: the starting direction is read but never used: the robot always starts facing north.
#include <bits/stdc++.h>
using namespace std;

int room[51][51];
int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, x, y, dir, d = 0, count = 0;
    cin >> n >> m >> y >> x >> dir;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> room[i][j];
    while (room[y][x] != 1) {
        if (room[y][x] == 0) {
            room[y][x] = 2;
            count++;
        }
        int step = -1;
        for (int i = 0; i < 4; i++) {
            d = (d + 3) % 4;
            if (room[y + dy[d]][x + dx[d]] == 0) {
                step = 1;
                break;
            }
        }
        y += step * dy[d];
        x += step * dx[d];
    }
    cout << count << '\n';
}

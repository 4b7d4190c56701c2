// Mistake: distances are unsigned short to save memory, and wrap on paths over 65,535 cells.
#include <cstdio>
#include <queue>
using namespace std;

struct State {
    int r, c, broke;
};

char grid[1001][1002];
bool seen[1000][1000][2];
unsigned short dist[1000][1000][2];
int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", grid[i]);
    queue<State> q;
    q.push({0, 0, 0});
    seen[0][0][0] = true;
    dist[0][0][0] = 1;
    while (!q.empty()) {
        State s = q.front();
        q.pop();
        if (s.r == n - 1 && s.c == m - 1) {
            printf("%d\n", dist[s.r][s.c][s.broke]);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int r = s.r + dr[d], c = s.c + dc[d];
            if (r < 0 || r >= n || c < 0 || c >= m) continue;
            int broke = s.broke + grid[r][c] - '0';
            if (broke > 1 || seen[r][c][broke]) continue;
            seen[r][c][broke] = true;
            dist[r][c][broke] = dist[s.r][s.c][s.broke] + 1;
            q.push({r, c, broke});
        }
    }
    puts("-1");
}

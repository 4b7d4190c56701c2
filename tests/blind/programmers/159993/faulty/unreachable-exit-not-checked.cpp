// Mistake: Only the way to the lever is checked for failure, so an unreachable exit adds -1 to the distance.
#include <queue>
#include <string>
#include <vector>
using namespace std;

int walk(vector<string>& maps, char from, char to) {
    int rows = maps.size(), cols = maps[0].size();
    int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
    vector<vector<int>> dist(rows, vector<int>(cols, -1));
    queue<pair<int, int>> q;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            if (maps[r][c] == from) {
                dist[r][c] = 0;
                q.push({r, c});
            }
    for (; !q.empty(); q.pop()) {
        int r = q.front().first, c = q.front().second;
        if (maps[r][c] == to) return dist[r][c];
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || y >= rows || x < 0 || x >= cols || maps[y][x] == 'X' || dist[y][x] >= 0) continue;
            dist[y][x] = dist[r][c] + 1;
            q.push({y, x});
        }
    }
    return -1;
}

int solution(vector<string> maps) {
    int first = walk(maps, 'S', 'L');
    if (first == -1) return -1;
    return first + walk(maps, 'L', 'E');
}

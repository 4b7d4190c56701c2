#include <stdlib.h>
#include <string.h>

static int walk(const char* maps[], int rows, char from, char to) {
    static int dist[10000], queue[10000];
    int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
    int cols = strlen(maps[0]), head = 0, tail = 0;
    for (int i = 0; i < rows * cols; i++) {
        dist[i] = -1;
        if (maps[i / cols][i % cols] == from) {
            dist[i] = 0;
            queue[tail++] = i;
        }
    }
    while (head < tail) {
        int at = queue[head++];
        if (maps[at / cols][at % cols] == to) return dist[at];
        for (int d = 0; d < 4; d++) {
            int r = at / cols + dr[d], c = at % cols + dc[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (maps[r][c] == 'X' || dist[r * cols + c] >= 0) continue;
            dist[r * cols + c] = dist[at] + 1;
            queue[tail++] = r * cols + c;
        }
    }
    return -1;
}

int solution(const char* maps[], size_t maps_len) {
    int first = walk(maps, maps_len, 'S', 'L');
    int second = walk(maps, maps_len, 'L', 'E');
    return first < 0 || second < 0 ? -1 : first + second;
}

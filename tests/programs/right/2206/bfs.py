import sys
from collections import deque


def bfs(n, m, grid):
    seen = [[[False] * m for _ in range(n)] for _ in range(2)]
    seen[0][0][0] = True
    queue = deque([(0, 0, 0, 1)])
    while queue:
        r, c, broken, d = queue.popleft()
        if r == n - 1 and c == m - 1:
            return d
        for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if 0 <= nr < n and 0 <= nc < m:
                nb = broken + grid[nr][nc]
                if nb < 2 and not seen[nb][nr][nc]:
                    seen[nb][nr][nc] = True
                    queue.append((nr, nc, nb, d + 1))
    return -1


n, m = map(int, sys.stdin.readline().split())
grid = [list(map(int, sys.stdin.readline().strip())) for _ in range(n)]
print(bfs(n, m, grid))

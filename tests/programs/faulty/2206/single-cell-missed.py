# Mistake: the goal is tested only after a step, so a 1x1 map gives -1.
import sys
from collections import deque


def bfs(n, m, grid):
    seen = [[[False] * m for _ in range(n)] for _ in range(2)]
    seen[0][0][0] = True
    queue = deque([(0, 0, 0, 1)])
    while queue:
        r, c, broken, d = queue.popleft()
        for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if 0 <= nr < n and 0 <= nc < m:
                if nr == n - 1 and nc == m - 1:
                    return d + 1
                nb = broken + grid[nr][nc]
                if nb < 2 and not seen[nb][nr][nc]:
                    seen[nb][nr][nc] = True
                    queue.append((nr, nc, nb, d + 1))
    return -1


n, m = map(int, sys.stdin.readline().split())
grid = [list(map(int, sys.stdin.readline().strip())) for _ in range(n)]
print(bfs(n, m, grid))

# Mistake: an answer of 0 is taken for no answer, so a 1x1 map gives -1.
import sys
from collections import deque

STEPS = [(1, 0, 0), (0, 1, 0), (-1, 0, 0), (0, -1, 0)]
JUMPS = [(1, 2, 1), (2, 1, 1), (2, -1, 1), (1, -2, 1), (-1, -2, 1), (-2, -1, 1), (-2, 1, 1), (-1, 2, 1)]


def bfs(k, w, h, grid):
    most_left = [[-1] * w for _ in range(h)]
    most_left[0][0] = k
    queue = deque([(0, 0, k, 0)])
    while queue:
        r, c, left, d = queue.popleft()
        if r == h - 1 and c == w - 1:
            return d
        for dr, dc, cost in STEPS + JUMPS if left else STEPS:
            nr, nc = r + dr, c + dc
            if 0 <= nr < h and 0 <= nc < w and not grid[nr][nc] and most_left[nr][nc] < left - cost:
                most_left[nr][nc] = left - cost
                queue.append((nr, nc, left - cost, d + 1))
    return None


k = int(sys.stdin.readline())
w, h = map(int, sys.stdin.readline().split())
grid = [list(map(int, sys.stdin.readline().split())) for _ in range(h)]
print(bfs(k, w, h, grid) or -1)

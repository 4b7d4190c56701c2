# Mistake: islands are labelled recursively under the default recursion limit, which a large island exceeds.
from collections import deque

n = int(input())
grid = [list(map(int, input().split())) for _ in range(n)]
dist = [[0] * n for _ in range(n)]
queue = deque()


def near(r, c):
    return [(y, x) for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if 0 <= y < n and 0 <= x < n]


def paint(r, c, label):
    grid[r][c] = label
    queue.append((r, c))
    for y, x in near(r, c):
        if grid[y][x] == 1:
            paint(y, x, label)


label = 1
for r in range(n):
    for c in range(n):
        if grid[r][c] == 1:
            label += 1
            paint(r, c, label)

best = n * n
while queue:
    r, c = queue.popleft()
    for y, x in near(r, c):
        if grid[y][x] == 0:
            grid[y][x] = grid[r][c]
            dist[y][x] = dist[r][c] + 1
            queue.append((y, x))
        elif grid[y][x] != grid[r][c]:
            best = min(best, dist[r][c] + dist[y][x])
print(best)

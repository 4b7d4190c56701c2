# Mistake: islands are painted recursively under the default recursion limit.
import sys
from collections import deque

n = int(sys.stdin.readline())
owner = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]


def near(r, c):
    return [(a, b) for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)) if 0 <= a < n and 0 <= b < n]


def paint(r, c, label):
    owner[r][c] = label
    for a, b in near(r, c):
        if owner[a][b] == 1:
            paint(a, b, label)


label = 1
queue = deque()
for r in range(n):
    for c in range(n):
        if owner[r][c] == 1:
            label += 1
            paint(r, c, label)
        if owner[r][c]:
            queue.append((r, c))

dist = [[0] * n for _ in range(n)]
best = 10**9
while queue:
    r, c = queue.popleft()
    for a, b in near(r, c):
        if owner[a][b] == 0:
            owner[a][b] = owner[r][c]
            dist[a][b] = dist[r][c] + 1
            queue.append((a, b))
        elif owner[a][b] != owner[r][c]:
            best = min(best, dist[r][c] + dist[a][b])
print(best)

import sys
from collections import deque

GOAL = "123456780"
NEAR = [(1, 3), (0, 2, 4), (1, 5), (0, 4, 6), (1, 3, 5, 7), (2, 4, 8), (3, 7), (4, 6, 8), (5, 7)]


def bfs(start):
    dist = {start: 0}
    queue = deque([start])
    while queue:
        cur = queue.popleft()
        if cur == GOAL:
            return dist[cur]
        gap = cur.index("0")
        for to in NEAR[gap]:
            cells = list(cur)
            cells[gap], cells[to] = cells[to], cells[gap]
            nxt = "".join(cells)
            if nxt not in dist:
                dist[nxt] = dist[cur] + 1
                queue.append(nxt)
    return -1


print(bfs("".join(sys.stdin.read().split())))

# Mistake: only boards reached by a slide are compared with the goal, so a solved board gives -1.
import sys
from collections import deque

NEAR = [(1, 3), (0, 2, 4), (1, 5), (0, 4, 6), (1, 3, 5, 7), (2, 4, 8), (3, 7), (4, 6, 8), (5, 7)]


def solve(start):
    dist = {start: 0}
    queue = deque([start])
    while queue:
        board = queue.popleft()
        for i in NEAR[board.index("0")]:
            tile = board[i]
            moved = board.replace("0", "x").replace(tile, "0").replace("x", tile)
            if moved in dist:
                continue
            dist[moved] = dist[board] + 1
            if moved == "123456780":
                return dist[moved]
            queue.append(moved)
    return -1


print(solve("".join(sys.stdin.read().split())))

# Mistake: plain steps go only down and right; just the jumps may head away from the goal.
import sys
from collections import deque

STEPS = [(1, 0, 0), (0, 1, 0)]
JUMPS = [(1, 2, 1), (2, 1, 1), (2, -1, 1), (1, -2, 1), (-1, -2, 1), (-2, -1, 1), (-2, 1, 1), (-1, 2, 1)]


def solve():
    k = int(sys.stdin.readline())
    w, h = map(int, sys.stdin.readline().split())
    grid = [sys.stdin.readline().split() for _ in range(h)]
    most_left = [[-1] * w for _ in range(h)]
    most_left[0][0] = k
    queue = deque([(0, 0, k, 0)])
    while queue:
        r, c, left, moves = queue.popleft()
        if r == h - 1 and c == w - 1:
            return moves
        for dr, dc, cost in STEPS + JUMPS:
            y, x = r + dr, c + dc
            if 0 <= y < h and 0 <= x < w and grid[y][x] == "0" and left - cost > most_left[y][x]:
                most_left[y][x] = left - cost
                queue.append((y, x, left - cost, moves + 1))
    return -1


print(solve())

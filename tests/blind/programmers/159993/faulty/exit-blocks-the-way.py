# Mistake: Only corridors and the current goal may be entered, so the exit and the start act as walls.
from collections import deque


def solution(maps):
    rows, cols = len(maps), len(maps[0])

    def walk(start, goal):
        queue = deque((r, c, 0) for r in range(rows) for c in range(cols) if maps[r][c] == start)
        seen = set()
        while queue:
            r, c, d = queue.popleft()
            if maps[r][c] == goal:
                return d
            for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= y < rows and 0 <= x < cols and (y, x) not in seen and maps[y][x] in ("O", goal):
                    seen.add((y, x))
                    queue.append((y, x, d + 1))
        return -1

    first, second = walk("S", "L"), walk("L", "E")
    return -1 if first < 0 or second < 0 else first + second

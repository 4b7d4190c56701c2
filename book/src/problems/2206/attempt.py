from collections import deque

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def solve(walls, rows, cols):
    seen = [[False] * cols for _ in range(rows)]
    seen[0][0] = True
    # Each entry is a cell, the walls broken on the way, and the length of the walk.
    todo = deque([(0, 0, 0, 1)])
    while todo:
        row, col, broken, length = todo.popleft()
        if row == rows - 1 and col == cols - 1:
            return length
        for down, across in STEPS:
            next_row = row + down
            next_col = col + across
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                continue
            next_broken = broken + walls[next_row][next_col]
            if next_broken <= 1 and not seen[next_row][next_col]:
                seen[next_row][next_col] = True
                todo.append((next_row, next_col, next_broken, length + 1))
    return -1


rows, cols = map(int, input().split())
walls = [list(map(int, input().strip())) for _ in range(rows)]
print(solve(walls, rows, cols))

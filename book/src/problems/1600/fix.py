from collections import deque

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
KNIGHT = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def reachable(offsets):
    """List, for each cell, the open cells that one of the offsets leads to."""
    targets = [[] for _ in range(rows * cols)]
    for cell in range(rows * cols):
        for down, across in offsets:
            row = cell // cols + down
            col = cell % cols + across
            if 0 <= row < rows and 0 <= col < cols and not blocks[row][col]:
                targets[cell].append(row * cols + col)
    return targets


def solve():
    # The cells are numbered row by row.
    cells = rows * cols
    steps_from = reachable(STEPS)
    jumps_from = reachable(KNIGHT)
    seen = [[False] * cells for _ in range(jumps + 1)]
    seen[jumps][0] = True
    # Each entry is a cell, the jumps left, and the moves made.
    todo = deque([(0, jumps, 0)])
    while todo:
        cell, left, moves = todo.popleft()
        if cell == cells - 1:
            return moves
        for next_cell in steps_from[cell]:
            if not seen[left][next_cell]:
                seen[left][next_cell] = True
                todo.append((next_cell, left, moves + 1))
        if left > 0:
            for next_cell in jumps_from[cell]:
                if not seen[left - 1][next_cell]:
                    seen[left - 1][next_cell] = True
                    todo.append((next_cell, left - 1, moves + 1))
    return -1


jumps = int(input())
cols, rows = map(int, input().split())
blocks = [list(map(int, input().split())) for _ in range(rows)]
print(solve())

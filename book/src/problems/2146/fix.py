from collections import deque

# Each island gets a label, counting down from here. Sea is 0.
FIRST_LABEL = 987_654_321
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def neighbours(row, col):
    for down, across in STEPS:
        if 0 <= row + down < side and 0 <= col + across < side:
            yield row + down, col + across


def flood(start_row, start_col, label):
    painted[start_row][start_col] = True
    labels[start_row][start_col] = label
    todo = deque([(start_row, start_col)])
    while todo:
        for row, col in neighbours(*todo.popleft()):
            if land[row][col] and labels[row][col] == 0 and not painted[row][col]:
                painted[row][col] = True
                labels[row][col] = label
                todo.append((row, col))


def bridge_from(own):
    """Search outwards from all of one island, until it touches another label."""
    seen = [[False] * side for _ in range(side)]
    todo = deque()
    for row, line in enumerate(labels):
        if own in line:
            todo.extend(((row, col), 0) for col in range(side) if line[col] == own)
    while todo:
        cell, length = todo.popleft()
        for row, col in neighbours(*cell):
            if labels[row][col] > 0 and labels[row][col] != own:
                return length
            if labels[row][col] == 0 and not seen[row][col]:
                seen[row][col] = True
                todo.append(((row, col), length + 1))


side = int(input())
land = [list(map(int, input().split())) for _ in range(side)]
table = [0] * (100 * 100 // 2)
painted = [[False] * side for _ in range(side)]
labels = [[0] * side for _ in range(side)]
islands = 0
for row in range(side):
    for col in range(side):
        if land[row][col] and labels[row][col] == 0:
            label = FIRST_LABEL - islands
            flood(row, col, label)
            table[islands] = label
            islands += 1
print(min(bridge_from(FIRST_LABEL - island) for island in range(islands)))

import sys

sys.setrecursionlimit(20_000)
MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1)]

rows, cols = map(int, input().split())
heights = [list(map(int, input().split())) for _ in range(rows)]
memo = [[None] * cols for _ in range(rows)]


def routes_from(row, col):
    if row == rows - 1 and col == cols - 1:
        return 1
    if memo[row][col] is not None:
        return memo[row][col]
    routes = 0
    for down, right in MOVES:
        next_row = row + down
        next_col = col + right
        is_inside = 0 <= next_row < rows and 0 <= next_col < cols
        if is_inside and heights[next_row][next_col] < heights[row][col]:
            routes += routes_from(next_row, next_col)
    memo[row][col] = routes
    return routes


print(routes_from(0, 0))

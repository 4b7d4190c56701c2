import sys
from collections import deque

SOLVED = "123456780"


def beside(gap):
    places = []
    if gap >= 3:
        places.append(gap - 3)
    if gap < 6:
        places.append(gap + 3)
    if gap % 3 > 0:
        places.append(gap - 1)
    if gap % 3 < 2:
        places.append(gap + 1)
    return places


def slide(board, place, gap):
    tiles = list(board)
    tiles[gap], tiles[place] = tiles[place], tiles[gap]
    return "".join(tiles)


def solve(start):
    seen = {start}
    todo = deque([(start, 0)])
    while todo:
        board, slides = todo.popleft()
        if board == SOLVED:
            return slides
        gap = board.index("0")
        for place in beside(gap):
            next_board = slide(board, place, gap)
            if next_board not in seen:
                seen.add(next_board)
                todo.append((next_board, slides + 1))
    return -1


start = "".join(sys.stdin.read().split())
print(solve(start))

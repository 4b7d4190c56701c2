from collections import deque
from itertools import permutations, product

NO_ROUTE = float("inf")
# The cells of the cube are numbered layer by layer, and row by row.
SPOTS = list(product(range(5), repeat=3))
ENTRANCE = 0
EXIT = 124


def six_around(layer, row, col):
    return [
        (layer + 1, row, col),
        (layer - 1, row, col),
        (layer, row + 1, col),
        (layer, row - 1, col),
        (layer, row, col + 1),
        (layer, row, col - 1),
    ]


def is_inside(spot):
    return all(0 <= place < 5 for place in spot)


NEIGHBOURS = [
    [SPOTS.index(other) for other in six_around(*spot) if is_inside(other)]
    for spot in SPOTS
]


def turn(plate):
    """Make a quarter turn to the left: the right column becomes the top row."""
    return [[plate[col][4 - row] for col in range(5)] for row in range(5)]


def four_turns(plate):
    """List the plate's 25 cells after 0, 1, 2 and 3 quarter turns."""
    turned = []
    for _ in range(4):
        turned.append([cell for row in plate for cell in row])
        plate = turn(plate)
    return turned


def shortest_route(cube):
    is_open = [cell for plate in cube for cell in plate]
    if not is_open[ENTRANCE] or not is_open[EXIT]:
        return NO_ROUTE
    # Shutting a cell on the way in marks it as visited.
    is_open[ENTRANCE] = False
    todo = deque([(ENTRANCE, 0)])
    while todo:
        cell, moves = todo.popleft()
        if cell == EXIT:
            return moves
        for next_cell in NEIGHBOURS[cell]:
            if is_open[next_cell]:
                is_open[next_cell] = False
                todo.append((next_cell, moves + 1))
    return NO_ROUTE


def solve(plates):
    turned = [four_turns(plate) for plate in plates]
    best = NO_ROUTE
    for order in permutations(turned):
        for cube in product(*order):
            best = min(best, shortest_route(cube))
    return -1 if best == NO_ROUTE else best


plates = [[list(map(int, input().split())) for _ in range(5)] for _ in range(5)]
print(solve(plates))

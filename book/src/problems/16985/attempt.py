from collections import deque
from copy import deepcopy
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
    for row in range(5):
        for col in range(5):
            plate[row][col] = plate[col][4 - row]


def next_turns(turns):
    """Count from all 0 to all 3, as five nested loops would. Then return False."""
    for layer in reversed(range(5)):
        turns[0] += 1
        if turns[layer] < 4:
            return True
        turns[layer] = 0
    return False


def search(cube, visited):
    is_open = [cell for plate in cube for row in plate for cell in row]
    length = 0
    visited[ENTRANCE] = True
    todo = deque([ENTRANCE])
    while todo:
        cell = todo.popleft()
        for next_cell in NEIGHBOURS[cell]:
            if is_open[next_cell] and not visited[next_cell]:
                visited[next_cell] = True
                todo.append(next_cell)
                length += 1
    return length


def solve(plates):
    visited = [False] * len(SPOTS)
    best = NO_ROUTE
    for order in permutations(range(5)):
        cube = [plates[plate] for plate in order]
        turns = [0] * 5
        while True:
            plates = deepcopy(cube)
            for layer in range(5):
                for _ in range(turns[layer]):
                    turn(cube[layer])
            best = min(best, search(cube, visited))
            cube = deepcopy(plates)
            if not next_turns(turns):
                break
    return best if visited[EXIT] else -1


plates = [[list(map(int, input().split())) for _ in range(5)] for _ in range(5)]
print(solve(plates))

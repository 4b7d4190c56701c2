from collections import deque

GOAL = 100


def solve(leads_to):
    seen = [False] * (GOAL + 1)
    seen[1] = True
    todo = deque([(1, 0)])
    while todo:
        square, rolls = todo.popleft()
        if square == GOAL:
            return rolls
        for die in range(1, 7):
            landing = square + die
            if landing > GOAL:
                break
            next_square = leads_to[landing]
            if not seen[next_square]:
                seen[next_square] = True
                todo.append((next_square, rolls + 1))
    return -1


ladders, snakes = map(int, input().split())
leads_to = list(range(GOAL + 1))
for _ in range(ladders + snakes):
    start, end = map(int, input().split())
    leads_to[start] = end
print(solve(leads_to))

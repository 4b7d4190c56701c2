# Mistake: an eaten apple stays on the board and is eaten again.
from collections import deque

n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {}
for _ in range(int(input())):
    t, side = input().split()
    turns[int(t)] = side
moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]
snake = deque([(1, 1)])
r, c, d, time = 1, 1, 0, 0
while True:
    time += 1
    r += moves[d][0]
    c += moves[d][1]
    if not (1 <= r <= n and 1 <= c <= n) or (r, c) in snake:
        break
    snake.append((r, c))
    if (r, c) not in apples:
        snake.popleft()
    if turns.get(time) == 'D':
        d = (d + 1) % 4
    elif turns.get(time) == 'L':
        d = (d - 1) % 4
print(time)

# Mistake: only the square landed on is tested for a visit, so a jump can overwrite a smaller count at its end.
from collections import deque

n, m = map(int, input().split())
jump = dict(map(int, input().split()) for _ in range(n + m))
rolls = [0] * 101
seen = [False] * 101
seen[1] = True
queue = deque([1])
while queue:
    now = queue.popleft()
    if now == 100:
        break
    for square in range(now + 1, min(now + 6, 100) + 1):
        if seen[square]:
            continue
        end = jump.get(square, square)
        seen[square] = seen[end] = True
        rolls[end] = rolls[now] + 1
        queue.append(end)
print(rolls[100])

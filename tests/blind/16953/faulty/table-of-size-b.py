# Mistake: the search keeps a list with an entry for every number up to b.
from collections import deque

a, b = map(int, input().split())
steps = [-1] * (b + 1)
steps[a] = 1
q = deque([a])
while q:
    x = q.popleft()
    for y in (x * 2, x * 10 + 1):
        if y <= b and steps[y] == -1:
            steps[y] = steps[x] + 1
            q.append(y)
print(steps[b])

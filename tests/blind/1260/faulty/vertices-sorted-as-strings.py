# Mistake: vertices stay strings, so 10 is visited before 2.
from collections import defaultdict, deque
import sys
input = sys.stdin.readline
sys.setrecursionlimit(10000)

n, m, start = input().split()
graph = defaultdict(list)
for _ in range(int(m)):
    u, v = input().split()
    graph[u].append(v)
    graph[v].append(u)


def dfs(u):
    order[u] = True
    for v in sorted(graph[u]):
        if v not in order:
            dfs(v)


order = {}
dfs(start)
print(*order)
order = {start: True}
q = deque([start])
while q:
    for v in sorted(graph[q.popleft()]):
        if v not in order:
            order[v] = True
            q.append(v)
print(*order)

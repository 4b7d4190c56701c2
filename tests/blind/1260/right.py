from collections import deque
import sys
input = sys.stdin.readline
sys.setrecursionlimit(10000)

n, m, start = map(int, input().split())
graph = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v = map(int, input().split())
    graph[u].append(v)
    graph[v].append(u)
for row in graph:
    row.sort()


def dfs(u):
    seen[u] = True
    print(u, end=' ')
    for v in graph[u]:
        if not seen[v]:
            dfs(v)


seen = [False] * (n + 1)
dfs(start)
print()
seen = [False] * (n + 1)
seen[start] = True
q = deque([start])
while q:
    u = q.popleft()
    print(u, end=' ')
    for v in graph[u]:
        if not seen[v]:
            seen[v] = True
            q.append(v)
print()

# Mistake: the two stops are only visited in the order given.
import heapq
import sys
input = sys.stdin.readline
INF = float('inf')


def distance(start, end):
    d = [INF] * (n + 1)
    d[start] = 0
    heap = [(0, start)]
    while heap:
        cost, u = heapq.heappop(heap)
        if cost > d[u]:
            continue
        for v, w in graph[u]:
            if cost + w < d[v]:
                d[v] = cost + w
                heapq.heappush(heap, (d[v], v))
    return d[end]


n, m = map(int, input().split())
graph = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    graph[u].append((v, w))
    graph[v].append((u, w))
a, b = map(int, input().split())
best = distance(1, a) + distance(a, b) + distance(b, n)
print(best if best < INF else -1)

# Mistake: Floyd-Warshall takes 800^3 steps.
import sys
input = sys.stdin.readline
INF = 10 ** 8

n, m = map(int, input().split())
d = [[0 if i == j else INF for j in range(n + 1)] for i in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    d[u][v] = d[v][u] = w
for k in range(1, n + 1):
    for i in range(1, n + 1):
        for j in range(1, n + 1):
            d[i][j] = min(d[i][j], d[i][k] + d[k][j])
a, b = map(int, input().split())
best = d[a][b] + min(d[1][a] + d[b][n], d[1][b] + d[a][n])
print(best if best < INF else -1)

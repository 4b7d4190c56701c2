# Mistake: edges are relaxed from cities that are not reached, with a finite infinity.
import sys
input = sys.stdin.readline
INF = int(1e9)


def main():
    n, m = map(int, input().split())
    edges = [tuple(map(int, input().split())) for _ in range(m)]
    d = [INF] * (n + 1)
    d[1] = 0
    for step in range(n):
        for u, v, w in edges:
            if d[u] + w < d[v]:
                d[v] = d[u] + w
                if step == n - 1:
                    print(-1)
                    return
    for x in d[2:]:
        print(-1 if x == INF else x)


main()

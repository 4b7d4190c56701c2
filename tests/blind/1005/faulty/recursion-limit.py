# Mistake: the recursion limit is not raised, and a long chain of buildings goes past it.
import sys
input = sys.stdin.readline


def finish(x):
    if memo[x] < 0:
        memo[x] = cost[x] + max((finish(p) for p in before[x]), default=0)
    return memo[x]


for _ in range(int(input())):
    n, k = map(int, input().split())
    cost = [0] + list(map(int, input().split()))
    before = [[] for _ in range(n + 1)]
    for _ in range(k):
        x, y = map(int, input().split())
        before[y].append(x)
    memo = [-1] * (n + 1)
    print(finish(int(input())))

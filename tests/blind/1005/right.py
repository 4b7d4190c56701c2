from collections import deque
import sys
input = sys.stdin.readline

for _ in range(int(input())):
    n, k = map(int, input().split())
    cost = [0] + list(map(int, input().split()))
    after = [[] for _ in range(n + 1)]
    degree = [0] * (n + 1)
    for _ in range(k):
        x, y = map(int, input().split())
        after[x].append(y)
        degree[y] += 1
    goal = int(input())
    done = cost[:]
    q = deque(i for i in range(1, n + 1) if degree[i] == 0)
    while q:
        x = q.popleft()
        for y in after[x]:
            done[y] = max(done[y], done[x] + cost[y])
            degree[y] -= 1
            if degree[y] == 0:
                q.append(y)
    print(done[goal])

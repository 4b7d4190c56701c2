# Mistake: every bag scans all the remaining jewels for the best one that fits, which is quadratic.
import sys
input = sys.stdin.readline

n, k = map(int, input().split())
jewels = sorted((tuple(map(int, input().split())) for _ in range(n)), key=lambda j: -j[1])
bags = sorted(int(input()) for _ in range(k))
taken = [False] * n
total = 0
for bag in bags:
    for i in range(n):
        if not taken[i] and jewels[i][0] <= bag:
            taken[i] = True
            total += jewels[i][1]
            break
print(total)

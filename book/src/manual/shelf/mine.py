import sys

n, routers = map(int, sys.stdin.readline().split())
houses = sorted(int(sys.stdin.readline()) for _ in range(n))

best = 0
low, high = 1, houses[-1] - houses[0]
while low < high:
    gap = (low + high) // 2
    placed, last = 1, houses[0]
    for house in houses:
        if house - last >= gap:
            placed, last = placed + 1, house
    if placed >= routers:
        best, low = gap, gap + 1
    else:
        high = gap
print(best)

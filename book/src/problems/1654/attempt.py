cable_count, needed = map(int, input().split())
cables = [int(input()) for _ in range(cable_count)]

best = 0
low = 1
high = max(cables)
while low < high:
    middle = (low + high) // 2
    pieces = sum(cable // middle for cable in cables)
    if pieces >= needed:
        best = middle
        low = middle + 1
    else:
        high = middle - 1
print(best)

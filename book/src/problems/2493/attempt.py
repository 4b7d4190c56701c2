tower_count = int(input())
heights = list(map(int, input().split()))

receivers = []
for tower in range(tower_count):
    receiver = 0
    for other in range(tower - 1, -1, -1):
        if heights[other] >= heights[tower]:
            receiver = other + 1
            break
    receivers.append(receiver)
print(*receivers)

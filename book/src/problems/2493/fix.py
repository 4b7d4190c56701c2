tower_count = int(input())
heights = list(map(int, input().split()))

receivers = []
visible = []
for tower in range(tower_count):
    receiver = 0
    while visible:
        other = visible[-1]
        if heights[other] >= heights[tower]:
            receiver = other + 1
            break
        visible.pop()
    visible.append(tower)
    receivers.append(receiver)
print(*receivers)

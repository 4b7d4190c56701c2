item_count, capacity = map(int, input().split())

best = [0] * (capacity + 1)
for _ in range(item_count):
    weight, value = map(int, input().split())
    for room in range(capacity, weight - 1, -1):
        with_item = best[room - weight] + value
        if with_item > best[room]:
            best[room] = with_item
print(best[capacity])

n, m = map(int, input().split())
lengths = {}
for _ in range(m):
    u, v, length = map(int, input().split())
    lengths[u, v] = length
print(sum(lengths.values()))

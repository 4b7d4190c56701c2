n, m = map(int, input().split())
know = set(list(map(int, input().split()))[1:])
parties = [set(list(map(int, input().split()))[1:]) for _ in range(m)]
for _ in range(m):
    for party in parties:
        if party & know:
            know |= party
print(sum(1 for party in parties if not party & know))

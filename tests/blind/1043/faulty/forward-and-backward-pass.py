# Mistake: the truth is spread by one forward and one backward pass over the parties, not until nothing changes.
n, m = map(int, input().split())
know = set(list(map(int, input().split()))[1:])
parties = [set(list(map(int, input().split()))[1:]) for _ in range(m)]
for order in (parties, parties[::-1]):
    for party in order:
        if party & know:
            know |= party
print(sum(1 for party in parties if not party & know))

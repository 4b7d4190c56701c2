# Mistake: the changed flag is overwritten by each party that hears the truth, so the spreading can stop early.
n, m = map(int, input().split())
know = set(list(map(int, input().split()))[1:])
parties = [set(list(map(int, input().split()))[1:]) for _ in range(m)]
changed = True
while changed:
    changed = False
    for party in parties:
        if party & know:
            changed = not party <= know
            know |= party
print(sum(1 for party in parties if not party & know))

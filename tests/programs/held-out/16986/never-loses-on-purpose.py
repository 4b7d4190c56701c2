# Mistake: when some unused gesture wins the game, losing on purpose is not tried.
n, k = map(int, input().split())
table = [list(map(int, input().split())) for _ in range(n)]
script = [None] + [[int(x) - 1 for x in input().split()] for _ in range(2)]


def search(a, b, unused, wins, at):
    if k in wins:
        return wins[0] == k
    a, b = min(a, b), max(a, b)
    other = script[b][at[b]]
    if a == 0:
        choices = [g for g in unused if table[g][other] == 2] or unused
    else:
        choices = [script[a][at[a]]]
    next_at = [at[p] + (p in (a, b)) for p in range(3)]
    for g in choices:
        winner = a if table[g][other] == 2 else b
        next_wins = wins[:]
        next_wins[winner] += 1
        if search(winner, 3 - a - b, unused - {g} if a == 0 else unused, next_wins, next_at):
            return True
    return False


print(int(search(0, 1, set(range(n)), [0, 0, 0], [0, 0, 0])))

# Mistake: a game that can be won is always won, though losing it is sometimes the only way.
import sys

read = sys.stdin.readline
n, k = map(int, read().split())
beats = [list(map(int, read().split())) for _ in range(n)]
script = [None] + [[int(x) - 1 for x in read().split()] for _ in range(2)]
wins = [0, 0, 0]
played = [0, 0, 0]


def dfs(a, b, left):
    if max(wins) == k:
        return wins[0] == k
    a, b = min(a, b), max(a, b)
    y = script[b][played[b]]
    if a == 0:
        choices = [x for x in left if beats[x][y] == 2] or left
    else:
        choices = [script[a][played[a]]]
    played[a] += 1
    played[b] += 1
    for x in choices:
        winner = a if beats[x][y] == 2 else b
        wins[winner] += 1
        if dfs(winner, 3 - a - b, left - {x} if a == 0 else left):
            return True
        wins[winner] -= 1
    played[a] -= 1
    played[b] -= 1
    return False


print(int(dfs(0, 1, set(range(n)))))

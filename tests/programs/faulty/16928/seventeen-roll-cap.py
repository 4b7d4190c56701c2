# Mistake: the search stops at 17 rolls, the count for an empty board, but snakes can force more.
n, m = map(int, input().split())
jump = dict(map(int, input().split()) for _ in range(n + m))

squares = {1}
rolls = 0
while 100 not in squares and rolls < 17:
    squares = {jump.get(s + d, s + d) for s in squares for d in range(1, 7) if s + d <= 100}
    rolls += 1
print(rolls)

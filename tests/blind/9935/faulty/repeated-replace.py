# Mistake: it calls replace until nothing is left to remove, which is quadratic on nested bombs.
s = input()
bomb = input()
while bomb in s:
    s = s.replace(bomb, '')
print(s if s else 'FRULA')

# Mistake: it asks whether the number is in the stack with a linear search, which is quadratic.
import sys
input = sys.stdin.readline

n = int(input())
stack, out = [], []
last = 0
for _ in range(n):
    x = int(input())
    if x not in stack:
        while last < x:
            last += 1
            stack.append(last)
            out.append('+')
    if stack.pop() != x:
        print('NO')
        break
    out.append('-')
else:
    print('\n'.join(out))

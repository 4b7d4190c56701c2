# Mistake: every explosion copies the whole stack with a slice.
s = input()
bomb = list(input())
m = len(bomb)
stack = []
for ch in s:
    stack.append(ch)
    if ch == bomb[-1] and stack[-m:] == bomb:
        stack = stack[:-m]
print(''.join(stack) if stack else 'FRULA')

import sys
input = sys.stdin.readline

while True:
    line = input().rstrip()
    if line == '.':
        break
    stack = []
    ok = True
    for ch in line:
        if ch in '([':
            stack.append(ch)
        elif ch in ')]':
            if not stack or stack.pop() + ch not in ('()', '[]'):
                ok = False
                break
    print('yes' if ok and not stack else 'no')

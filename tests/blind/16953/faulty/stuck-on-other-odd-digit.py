# Mistake: nothing ends the loop when b is odd and does not end in 1.
a, b = map(int, input().split())
count = 1
while b > a:
    if b % 2 == 0:
        b //= 2
    elif b % 10 == 1:
        b //= 10
    count += 1
print(count if a == b else -1)

# Mistake: neither pointer moves when the sum is exactly 0, so it loops for ever.
n = int(input())
a = sorted(map(int, input().split()))
left, right = 0, n - 1
best = float('inf')
while left < right:
    s = a[left] + a[right]
    if abs(s) < best:
        best = abs(s)
        answer = a[left], a[right]
    if s < 0:
        left += 1
    elif s > 0:
        right -= 1
print(*answer)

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
    else:
        right -= 1
print(*answer)

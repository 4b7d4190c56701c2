n, m = map(int, input().split())
print(sum(int(input().split()[2]) for _ in range(m)))

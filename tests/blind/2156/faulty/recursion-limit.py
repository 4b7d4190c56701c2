# Mistake: the memoised recursion goes 10000 deep without raising the recursion limit.
n = int(input())
a = [0] + [int(input()) for _ in range(n)]
memo = {}


def best(i):
    if i <= 2:
        return sum(a[:i + 1])
    if i not in memo:
        memo[i] = max(best(i - 1), best(i - 2) + a[i], best(i - 3) + a[i - 1] + a[i])
    return memo[i]


print(best(n))

# Mistake: The memoised recursion goes one level deeper for each addition and passes Python's recursion limit.
def solution(x, y, n):
    memo = {}

    def go(v):
        if v > y:
            return float("inf")
        if v == y:
            return 0
        if v not in memo:
            memo[v] = 1 + min(go(v + n), go(v * 2), go(v * 3))
        return memo[v]

    answer = go(x)
    return -1 if answer == float("inf") else answer

# Mistake: The memoised recursion is n levels deep and passes Python's recursion limit.
memo = {1: 1, 2: 2}


def solution(n):
    if n not in memo:
        memo[n] = (solution(n - 1) + solution(n - 2)) % 1234567
    return memo[n]

# Mistake: The subset-sum shortcut halves the gap to the target without checking that the gap is even.
def solution(numbers, target):
    gap = sum(numbers) - target
    if gap < 0:
        return 0
    half = gap // 2
    dp = [1] + [0] * half
    for x in numbers:
        for s in range(half, x - 1, -1):
            dp[s] += dp[s - x]
    return dp[half]

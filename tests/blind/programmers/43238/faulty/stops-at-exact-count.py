# Mistake: The search returns as soon as exactly n people fit, although an earlier time may serve as many.
def solution(n, times):
    low, high = 1, max(times) * n
    while low <= high:
        mid = (low + high) // 2
        done = sum(mid // t for t in times)
        if done == n:
            return mid
        if done > n:
            high = mid - 1
        else:
            low = mid + 1
    return low

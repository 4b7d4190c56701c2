def solution(n, times):
    low, high = 1, min(times) * n
    while low < high:
        mid = (low + high) // 2
        if sum(mid // t for t in times) >= n:
            high = mid
        else:
            low = mid + 1
    return low

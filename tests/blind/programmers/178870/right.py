def solution(sequence, k):
    best = None
    left = total = 0
    for right, value in enumerate(sequence):
        total += value
        while total > k:
            total -= sequence[left]
            left += 1
        if total == k and (best is None or right - left < best[1] - best[0]):
            best = [left, right]
    return best

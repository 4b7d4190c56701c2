# Mistake: The sum is built again from every start, which is far too slow for a long sequence and a large k.
def solution(sequence, k):
    best = [0, len(sequence)]
    for left in range(len(sequence)):
        total = 0
        for right in range(left, len(sequence)):
            total += sequence[right]
            if total >= k:
                if total == k and right - left < best[1] - best[0]:
                    best = [left, right]
                break
    return best

# Mistake: The game is treated as lost when the soldiers reach exactly zero.
import heapq


def solution(n, k, enemy):
    skipped = []
    for i, count in enumerate(enemy):
        heapq.heappush(skipped, count)
        if len(skipped) > k:
            n -= heapq.heappop(skipped)
        if n <= 0:
            return i
    return len(enemy)

# Mistake: The two heaps are cleared only when the queue empties, so a value deleted from one can come back from the other.
import heapq


def solution(operations):
    low, high, size = [], [], 0
    for op in operations:
        kind, value = op.split()
        value = int(value)
        if kind == "I":
            heapq.heappush(low, value)
            heapq.heappush(high, -value)
            size += 1
        elif size:
            heapq.heappop(high if value == 1 else low)
            size -= 1
            if size == 0:
                low, high = [], []
    return [-high[0], low[0]] if size else [0, 0]

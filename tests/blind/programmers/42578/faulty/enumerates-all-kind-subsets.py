# Mistake: Every subset of the kinds is listed, which is far too slow for thirty different kinds.
from collections import Counter
from itertools import combinations


def solution(clothes):
    counts = list(Counter(kind for _, kind in clothes).values())
    answer = 0
    for size in range(1, len(counts) + 1):
        for chosen in combinations(counts, size):
            ways = 1
            for count in chosen:
                ways *= count
            answer += ways
    return answer

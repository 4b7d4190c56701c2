from collections import Counter


def solution(numbers, target):
    ways = Counter({0: 1})
    for x in numbers:
        nxt = Counter()
        for total, count in ways.items():
            nxt[total + x] += count
            nxt[total - x] += count
        ways = nxt
    return ways[target]

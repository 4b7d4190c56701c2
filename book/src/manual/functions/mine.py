def solution(numbers, target):
    ways = {0: 1}
    for number in numbers:
        next_ways = {}
        for total, count in ways.items():
            next_ways[total + number] = count
            next_ways[total - number] = count
        ways = next_ways
    return ways.get(target, 0)

# Mistake: The divisor range ends before the integer square root, so numbers such as 4, 9 and 35 count as prime.
from itertools import permutations


def solution(numbers):
    made = {int("".join(p)) for size in range(1, len(numbers) + 1) for p in permutations(numbers, size)}
    return sum(1 for x in made if x > 1 and all(x % d for d in range(2, int(x ** 0.5))))

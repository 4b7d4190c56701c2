# Mistake: The scan stops at the first failing day after a success, as if the good days were always consecutive.
from collections import Counter


def solution(want, number, discount):
    goal = Counter(dict(zip(want, number)))
    answer = 0
    for i in range(len(discount) - 9):
        if Counter(discount[i:i + 10]) == goal:
            answer += 1
        elif answer:
            break
    return answer

def solution(numbers):
    return max(numbers)

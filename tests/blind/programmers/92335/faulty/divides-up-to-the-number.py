# Mistake: The prime test tries every divisor below the number, which is far too slow for a prime of a dozen digits.
def solution(n, k):
    digits = ""
    while n:
        digits = str(n % k) + digits
        n //= k
    answer = 0
    for part in digits.split("0"):
        if part and int(part) > 1 and all(int(part) % d for d in range(2, int(part))):
            answer += 1
    return answer

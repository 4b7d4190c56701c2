def power(base, exponent, modulus):
    if exponent == 0:
        return 1
    half = power(base, exponent // 2, modulus)
    product = half * half
    if exponent % 2 == 1:
        product *= base
    return product % modulus


base, exponent, modulus = map(int, input().split())
print(power(base, exponent, modulus))

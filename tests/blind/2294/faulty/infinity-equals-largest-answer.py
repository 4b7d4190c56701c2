# Mistake: 10000 stands for impossible, but it is also the answer for k = 10000 with only coins of 1.
def main():
    n, k = map(int, input().split())
    coins = {int(input()) for _ in range(n)}
    dp = [0] + [10000] * k
    for coin in coins:
        for j in range(coin, k + 1):
            if dp[j - coin] + 1 < dp[j]:
                dp[j] = dp[j - coin] + 1
    print(-1 if dp[k] == 10000 else dp[k])


main()

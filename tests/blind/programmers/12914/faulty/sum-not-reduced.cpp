// Mistake: The remainder is taken of each term but not of their sum, so the result can exceed the modulus.
#include <vector>
using namespace std;

long long solution(int n) {
    vector<long long> dp(n + 1, 1);
    for (int i = 2; i <= n; i++) dp[i] = dp[i - 1] % 1234567 + dp[i - 2] % 1234567;
    return dp[n];
}

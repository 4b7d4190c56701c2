#include <bits/stdc++.h>
using namespace std;

int a[305], dp[305];
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", &a[i]);
    dp[1] = a[1];
    dp[2] = a[1] + a[2];
    for (int i = 3; i <= n; i++) dp[i] = a[i] + max(dp[i - 2], dp[i - 3] + a[i - 1]);
    printf("%d\n", dp[n]);
}

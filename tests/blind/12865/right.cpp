#include <bits/stdc++.h>
using namespace std;

int dp[100001];
int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    while (n--) {
        int w, v;
        scanf("%d %d", &w, &v);
        for (int j = k; j >= w; j--) dp[j] = max(dp[j], dp[j - w] + v);
    }
    printf("%d\n", dp[k]);
}

// Mistake: the table is swept twice instead of until it settles, so a route down two snakes is missed.
#include <algorithm>
#include <cstdio>
using namespace std;

int to[101], rolls[101];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= 100; i++) {
        to[i] = i;
        rolls[i] = 1000;
    }
    for (int i = 0; i < n + m; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        to[a] = b;
    }
    rolls[1] = 0;
    for (int sweep = 0; sweep < 2; sweep++)
        for (int i = 1; i < 100; i++)
            for (int j = i + 1; j <= min(i + 6, 100); j++) rolls[to[j]] = min(rolls[to[j]], rolls[i] + 1);
    printf("%d\n", rolls[100]);
}

#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, r = 0, g = 0, b = 0;
    scanf("%d", &n);
    while (n--) {
        int x, y, z;
        scanf("%d %d %d", &x, &y, &z);
        x += min(g, b);
        y += min(r, b);
        z += min(r, g);
        r = x, g = y, b = z;
    }
    printf("%d\n", min({r, g, b}));
}

#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    char s[64];
    scanf("%d", &t);
    while (t--) {
        scanf("%63s", s);
        int depth = 0;
        for (int i = 0; s[i] && depth >= 0; i++) depth += s[i] == '(' ? 1 : -1;
        puts(depth == 0 ? "YES" : "NO");
    }
}

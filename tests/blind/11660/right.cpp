#include <bits/stdc++.h>
using namespace std;

int s[1025][1025];
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    for (int i = 1; i <= n; i++) {
        int row = 0;
        for (int j = 1; j <= n; j++) {
            int v;
            cin >> v;
            row += v;
            s[i][j] = s[i - 1][j] + row;
        }
    }
    while (m--) {
        int a, b, c, d;
        cin >> a >> b >> c >> d;
        cout << s[c][d] - s[a - 1][d] - s[c][b - 1] + s[a - 1][b - 1] << '\n';
    }
}

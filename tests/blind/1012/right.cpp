#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int m, n, k;
        scanf("%d %d %d", &m, &n, &k);
        bool field[52][52] = {};
        vector<pair<int, int>> cells(k), st;
        for (auto &[x, y] : cells) {
            scanf("%d %d", &x, &y);
            field[++x][++y] = true;
        }
        int groups = 0;
        for (auto [sx, sy] : cells) {
            if (!field[sx][sy]) continue;
            groups++;
            st.push_back({sx, sy});
            while (!st.empty()) {
                auto [x, y] = st.back();
                st.pop_back();
                if (!field[x][y]) continue;
                field[x][y] = false;
                st.insert(st.end(), {{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}});
            }
        }
        printf("%d\n", groups);
    }
}

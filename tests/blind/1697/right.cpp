#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    vector<int> d(200001, -1), q{n};
    d[n] = 0;
    for (size_t i = 0; i < q.size(); i++) {
        int x = q[i];
        for (int y : {x - 1, x + 1, 2 * x})
            if (y >= 0 && y <= 200000 && d[y] < 0) {
                d[y] = d[x] + 1;
                q.push_back(y);
            }
    }
    printf("%d\n", d[k]);
}

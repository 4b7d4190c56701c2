// Mistake: the array of signs has room for n of them, but there are 2n.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, next = 1, count = 0;
    cin >> n;
    char signs[100001];
    stack<int> s;
    for (int i = 0; i < n; i++) {
        int x;
        cin >> x;
        while (next <= x) {
            s.push(next++);
            signs[count++] = '+';
        }
        if (s.top() != x) {
            cout << "NO\n";
            return 0;
        }
        s.pop();
        signs[count++] = '-';
    }
    for (int i = 0; i < count; i++) cout << signs[i] << '\n';
}

// Mistake: going back from b, it removes the last digit of any odd number, not just a 1.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int a, b, count = 1;
    cin >> a >> b;
    while (b > a) {
        if (b % 2 == 0) b /= 2;
        else b /= 10;
        count++;
    }
    cout << (a == b ? count : -1) << '\n';
}

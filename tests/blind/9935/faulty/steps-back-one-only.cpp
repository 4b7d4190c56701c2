// Mistake: after an explosion the scan steps back one character, though a new bomb can begin further back.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string s, bomb;
    cin >> s >> bomb;
    int m = bomb.size();
    string done, rest(s.rbegin(), s.rend());
    reverse(bomb.begin(), bomb.end());
    while (!rest.empty()) {
        if ((int)rest.size() >= m && rest.compare(rest.size() - m, m, bomb) == 0) {
            rest.resize(rest.size() - m);
            if (!done.empty()) {
                rest += done.back();
                done.pop_back();
            }
        } else {
            done += rest.back();
            rest.pop_back();
        }
    }
    cout << (done.empty() ? "FRULA" : done) << '\n';
}

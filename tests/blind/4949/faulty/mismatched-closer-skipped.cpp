// Mistake: a closing bracket of the wrong kind is skipped, so "(])" counts as balanced.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string line;
    while (getline(cin, line) && line != ".") {
        stack<char> s;
        bool ok = true;
        for (int i = 0; line[i] != '.'; i++) {
            char ch = line[i];
            if (ch == '(' || ch == '[') s.push(ch);
            else if (ch == ')' || ch == ']') {
                if (s.empty()) ok = false;
                else if (s.top() == (ch == ')' ? '(' : '[')) s.pop();
            }
        }
        cout << (ok && s.empty() ? "yes" : "no") << '\n';
    }
}

// Mistake: the buffer holds 100 bytes, so getline fails on a line of 100 characters.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    char line[100];
    while (cin.getline(line, 100) && strcmp(line, ".") != 0) {
        stack<char> s;
        bool ok = true;
        for (int i = 0; line[i] != '.'; i++) {
            char ch = line[i];
            if (ch == '(' || ch == '[') s.push(ch);
            else if (ch == ')' || ch == ']') {
                if (s.empty()) ok = false;
                else if (s.top() == (ch == ')' ? '(' : '[')) s.pop();
                else ok = false;
            }
        }
        cout << (ok && s.empty() ? "yes" : "no") << '\n';
    }
}

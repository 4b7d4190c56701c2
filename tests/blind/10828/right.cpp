#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> st;
    while (n--) {
        string c;
        cin >> c;
        if (c == "push") {
            int x;
            cin >> x;
            st.push_back(x);
        } else if (c == "size") {
            cout << st.size() << '\n';
        } else if (c == "empty") {
            cout << st.empty() << '\n';
        } else {
            cout << (st.empty() ? -1 : st.back()) << '\n';
            if (c == "pop" && !st.empty()) st.pop_back();
        }
    }
}

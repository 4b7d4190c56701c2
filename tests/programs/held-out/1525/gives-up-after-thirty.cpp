// Mistake: assumes that no board needs more than 30 slides and stops searching there.
#include <iostream>
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

int main() {
    string start;
    for (int i = 0; i < 9; i++) {
        char c;
        cin >> c;
        start += c;
    }
    int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
    unordered_set<int> seen = {stoi(start)};
    vector<string> level = {start};
    for (int depth = 0; depth <= 30; depth++) {
        vector<string> next;
        for (string &s : level) {
            if (s == "123456780") {
                cout << depth << '\n';
                return 0;
            }
            int gap = s.find('0');
            for (int d = 0; d < 4; d++) {
                int r = gap / 3 + dr[d], c = gap % 3 + dc[d];
                if (r < 0 || r > 2 || c < 0 || c > 2) continue;
                string t = s;
                swap(t[gap], t[r * 3 + c]);
                if (seen.insert(stoi(t)).second) next.push_back(t);
            }
        }
        level.swap(next);
    }
    cout << -1 << '\n';
}

// Mistake: A* closes a board when it is first queued, so a shorter way to it found later is dropped.
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <string>
#include <tuple>
#include <unordered_set>
using namespace std;

int estimate(const string &s) {
    int sum = 0;
    for (int i = 0; i < 9; i++) {
        if (s[i] == '0') continue;
        int home = s[i] - '1';
        sum += abs(i / 3 - home / 3) + abs(i % 3 - home % 3);
    }
    return sum;
}

int main() {
    string start;
    for (int i = 0; i < 9; i++) {
        int x;
        scanf("%d", &x);
        start += char('0' + x);
    }
    int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
    unordered_set<int> seen;
    priority_queue<tuple<int, int, string>> open;
    seen.insert(stoi(start));
    open.push({-estimate(start), 0, start});
    while (!open.empty()) {
        auto [f, g, s] = open.top();
        open.pop();
        if (s == "123456780") {
            printf("%d\n", g);
            return 0;
        }
        int gap = s.find('0');
        for (int d = 0; d < 4; d++) {
            int r = gap / 3 + dr[d], c = gap % 3 + dc[d];
            if (r < 0 || r > 2 || c < 0 || c > 2) continue;
            string t = s;
            swap(t[gap], t[r * 3 + c]);
            if (!seen.insert(stoi(t)).second) continue;
            open.push({-(g + 1 + estimate(t)), g + 1, t});
        }
    }
    puts("-1");
}

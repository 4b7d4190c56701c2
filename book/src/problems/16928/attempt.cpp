#include <iostream>
#include <numeric>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

const int GOAL = 100;

int solve(const vector<int>& leads_to) {
    vector<bool> seen(GOAL + 1);
    seen[1] = true;
    queue<pair<int, int>> todo;
    todo.push({1, 0});
    while (!todo.empty()) {
        auto [square, rolls] = todo.front();
        todo.pop();
        if (square == GOAL) return rolls;
        for (int die = 1; die <= 6; die++) {
            int landing = square + die;
            if (landing > GOAL) break;
            int next = leads_to[landing];
            if (next < landing) continue;  // A snake only leads backwards.
            if (!seen[next]) {
                seen[next] = true;
                todo.push({next, rolls + 1});
            }
        }
    }
    return -1;
}

int main() {
    int ladders, snakes;
    cin >> ladders >> snakes;
    vector<int> leads_to(GOAL + 1);
    iota(leads_to.begin(), leads_to.end(), 0);
    for (int i = 0; i < ladders + snakes; i++) {
        int start, end;
        cin >> start >> end;
        leads_to[start] = end;
    }
    cout << solve(leads_to) << '\n';
}

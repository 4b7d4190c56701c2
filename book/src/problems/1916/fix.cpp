#include <climits>
#include <iostream>
#include <list>
#include <queue>
#include <vector>
using namespace std;
using Pair = pair<int, int>;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int city_count, bus_count;
    cin >> city_count >> bus_count;
    vector<list<Pair>> buses_from(city_count + 1);
    for (int bus = 0; bus < bus_count; bus++) {
        int from, to, fare;
        cin >> from >> to >> fare;
        buses_from[from].push_back({to, fare});
    }
    int start, goal;
    cin >> start >> goal;

    vector<int> cheapest(city_count + 1, INT_MAX);
    cheapest[start] = 0;
    priority_queue<Pair, vector<Pair>, greater<Pair>> todo;
    todo.push({0, start});
    while (!todo.empty()) {
        auto [cost, city] = todo.top();
        todo.pop();
        if (cost > cheapest[city]) continue;
        for (auto [next, fare] : buses_from[city]) {
            int new_cost = cost + fare;
            if (new_cost < cheapest[next]) {
                cheapest[next] = new_cost;
                todo.push({new_cost, next});
            }
        }
    }
    cout << cheapest[goal] << '\n';
}

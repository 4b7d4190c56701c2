#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const string SOLVED = "123456780";

vector<int> beside(int gap) {
    vector<int> places;
    if (gap >= 3) places.push_back(gap - 3);
    if (gap < 6) places.push_back(gap + 3);
    if (gap % 3 > 0) places.push_back(gap - 1);
    if (gap % 3 < 2) places.push_back(gap + 1);
    return places;
}

int solve(const string& start) {
    vector<string> seen = {start};
    queue<pair<string, int>> todo;
    todo.push({start, 0});
    while (!todo.empty()) {
        auto [board, slides] = todo.front();
        todo.pop();
        if (board == SOLVED) return slides;
        int gap = board.find('0');
        for (int place : beside(gap)) {
            string next = board;
            swap(next[gap], next[place]);
            if (find(seen.begin(), seen.end(), next) == seen.end()) {
                seen.push_back(next);
                todo.push({next, slides + 1});
            }
        }
    }
    return -1;
}

int main() {
    string start(9, ' ');
    for (char& tile : start) cin >> tile;
    cout << solve(start) << '\n';
}

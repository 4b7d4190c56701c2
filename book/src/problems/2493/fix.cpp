#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int tower_count;
    cin >> tower_count;
    vector<int> heights(tower_count);
    for (int& height : heights) cin >> height;

    vector<int> visible;
    for (int tower = 0; tower < tower_count; tower++) {
        int receiver = 0;
        while (!visible.empty()) {
            int other = visible.back();
            if (heights[other] >= heights[tower]) {
                receiver = other + 1;
                break;
            }
            visible.pop_back();
        }
        visible.push_back(tower);
        cout << receiver << ' ';
    }
}

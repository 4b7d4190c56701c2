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

    for (int tower = 0; tower < tower_count; tower++) {
        int receiver = 0;
        for (int other = tower - 1; other >= 0; other--) {
            if (heights[other] >= heights[tower]) {
                receiver = other + 1;
                break;
            }
        }
        cout << receiver << ' ';
    }
}

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int item_count, capacity;
    cin >> item_count >> capacity;

    vector<int> best(capacity + 1, 0);
    for (int item = 0; item < item_count; item++) {
        int weight, value;
        cin >> weight >> value;
        for (int room = capacity; room >= weight; room--) {
            int with_item = best[room - weight] + value;
            best[room] = max(best[room], with_item);
        }
    }
    cout << best[capacity] << '\n';
}

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int cable_count, needed;
    cin >> cable_count >> needed;
    vector<long long> cables(cable_count);
    for (long long& cable : cables) cin >> cable;

    long long best = 0;
    long long low = 1;
    long long high = *max_element(cables.begin(), cables.end());
    while (low < high) {
        long long middle = (low + high) / 2;
        long long pieces = 0;
        for (long long cable : cables) pieces += cable / middle;
        if (pieces >= needed) {
            best = middle;
            low = middle + 1;
        } else {
            high = middle - 1;
        }
    }
    cout << best << '\n';
}

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const char OPERATORS[] = "+-*/";

int number_count;
int numbers[11];
int unused[4];
vector<int> results;

int apply(int value, char symbol, int number) {
    if (symbol == '+') return value + number;
    if (symbol == '-') return value - number;
    if (symbol == '*') return value * number;
    return value / number;
}

void place(int value, int position) {
    if (position == number_count) {
        results.push_back(value);
        return;
    }
    for (int kind = 0; kind < 4; kind++) {
        if (unused[kind] > 0) {
            unused[kind]--;
            place(apply(value, OPERATORS[kind], numbers[position]), position + 1);
            unused[kind]++;
        }
    }
}

int main() {
    cin >> number_count;
    for (int i = 0; i < number_count; i++) cin >> numbers[i];
    for (int& count : unused) cin >> count;
    place(numbers[0], 1);
    cout << *max_element(results.begin(), results.end()) << '\n';
    cout << *min_element(results.begin(), results.end()) << '\n';
}

// Mistake: Erasing from the multiset by value removes every copy of the maximum or minimum.
#include <set>
#include <string>
#include <vector>
using namespace std;

vector<int> solution(vector<string> operations) {
    multiset<int> values;
    for (auto& op : operations) {
        int value = stoi(op.substr(2));
        if (op[0] == 'I') {
            values.insert(value);
        } else if (!values.empty()) {
            int gone = value == 1 ? *values.rbegin() : *values.begin();
            values.erase(gone);
        }
    }
    if (values.empty()) return {0, 0};
    return {*values.rbegin(), *values.begin()};
}

#include <iostream>
using namespace std;

const int UNION = 0;

int parent[1000001];

int find_root(int element) {
    while (parent[element] != element) {
        parent[element] = parent[parent[element]];
        element = parent[element];
    }
    return element;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int last_element, operation_count;
    cin >> last_element >> operation_count;
    for (int element = 0; element <= last_element; element++) {
        parent[element] = element;
    }

    for (int i = 0; i < operation_count; i++) {
        int operation, one, other;
        cin >> operation >> one >> other;
        int one_root = find_root(one);
        int other_root = find_root(other);
        if (operation == UNION) {
            if (one_root != other_root) {
                parent[one] = other;
            }
        } else {
            cout << (one_root == other_root ? "YES" : "NO") << '\n';
        }
    }
}

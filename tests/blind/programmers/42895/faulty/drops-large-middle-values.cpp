// Mistake: Intermediate values above 32000 are dropped, although dividing one can give the number.
#include <set>
#include <vector>
using namespace std;

int solution(int N, int number) {
    vector<set<int>> made(9);
    int repeated = 0;
    for (int count = 1; count <= 8; count++) {
        auto add = [&](int v) {
            if (v > 0 && v <= 32000) made[count].insert(v);
        };
        repeated = repeated * 10 + N;
        add(repeated);
        for (int left = 1; left < count; left++)
            for (int a : made[left])
                for (int b : made[count - left]) {
                    add(a + b);
                    add(a - b);
                    add(a * b);
                    add(a / b);
                }
        if (made[count].count(number)) return count;
    }
    return -1;
}

// Mistake: The digits are not sorted before next_permutation, so the orders before the given one are missed.
#include <algorithm>
#include <set>
#include <string>
using namespace std;

int solution(string numbers) {
    set<int> made;
    do {
        for (size_t len = 1; len <= numbers.size(); len++) made.insert(stoi(numbers.substr(0, len)));
    } while (next_permutation(numbers.begin(), numbers.end()));
    int answer = 0;
    for (int x : made) {
        bool prime = x > 1;
        for (int d = 2; d * d <= x && prime; d++) if (x % d == 0) prime = false;
        answer += prime;
    }
    return answer;
}

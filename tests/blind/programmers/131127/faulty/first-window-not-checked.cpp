// Mistake: The window is checked only after it slides, so the first ten days are never tested.
#include <map>
#include <string>
#include <vector>
using namespace std;

int solution(vector<string> want, vector<int> number, vector<string> discount) {
    map<string, int> window;
    for (int i = 0; i < 10; i++) window[discount[i]]++;
    int answer = 0;
    for (size_t i = 10; i < discount.size(); i++) {
        window[discount[i]]++;
        window[discount[i - 10]]--;
        bool ok = true;
        for (size_t j = 0; j < want.size(); j++) if (window[want[j]] != number[j]) ok = false;
        answer += ok;
    }
    return answer;
}

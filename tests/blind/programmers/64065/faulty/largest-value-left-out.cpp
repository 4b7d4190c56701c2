// Mistake: The scan of the counts stops before 100000, so that element is lost.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

vector<int> solution(string s) {
    vector<int> counts(100001), answer;
    int value = 0;
    for (char c : s) {
        if (c >= '0' && c <= '9') {
            value = value * 10 + (c - '0');
        } else if (value > 0) {
            counts[value]++;
            value = 0;
        }
    }
    for (int v = 1; v < 100000; v++) if (counts[v]) answer.push_back(v);
    sort(answer.begin(), answer.end(), [&](int a, int b) { return counts[a] > counts[b]; });
    return answer;
}

// Mistake: The best length starts at 1001, the bound on the values instead of on the length, so a longer answer is never recorded.
#include <vector>
using namespace std;

vector<int> solution(vector<int> sequence, int k) {
    vector<int> answer(2);
    int best = 1001, left = 0, sum = 0;
    for (int right = 0; right < (int)sequence.size(); right++) {
        sum += sequence[right];
        while (sum > k) sum -= sequence[left++];
        if (sum == k && right - left < best) {
            best = right - left;
            answer = {left, right};
        }
    }
    return answer;
}

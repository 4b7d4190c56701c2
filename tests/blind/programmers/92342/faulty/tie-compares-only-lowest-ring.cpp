// Mistake: Ties are settled by the lowest ring that was hit alone, without going on to the next ring when that is equal.
#include <vector>
using namespace std;

int lowest(vector<int>& shots) {
    int i = shots.size() - 1;
    while (i > 0 && shots[i] == 0) i--;
    return i;
}

vector<int> solution(int n, vector<int> info) {
    vector<int> answer = {-1};
    int best = 0;
    for (int mask = 0; mask < 1024; mask++) {
        vector<int> shots(11);
        int left = n, gap = 0;
        for (int i = 0; i < 10; i++) {
            if (mask >> i & 1) {
                shots[i] = info[i] + 1;
                left -= shots[i];
                gap += 10 - i;
            } else if (info[i] > 0) {
                gap -= 10 - i;
            }
        }
        if (left < 0 || gap <= 0) continue;
        shots[10] = left;
        if (gap > best || (gap == best && lowest(shots) > lowest(answer))) {
            best = gap;
            answer = shots;
        }
    }
    return answer;
}

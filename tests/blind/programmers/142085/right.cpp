#include <queue>
#include <vector>
using namespace std;

int solution(int n, int k, vector<int> enemy) {
    priority_queue<int, vector<int>, greater<int>> skipped;
    for (int i = 0; i < (int)enemy.size(); i++) {
        skipped.push(enemy[i]);
        if ((int)skipped.size() > k) {
            n -= skipped.top();
            skipped.pop();
        }
        if (n < 0) return i;
    }
    return enemy.size();
}

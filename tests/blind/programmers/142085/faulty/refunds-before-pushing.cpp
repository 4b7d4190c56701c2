// Mistake: The skill refunds the largest earlier round even when the current round is larger.
#include <queue>
#include <vector>
using namespace std;

int solution(int n, int k, vector<int> enemy) {
    priority_queue<int> paid;
    for (int i = 0; i < (int)enemy.size(); i++) {
        if (n < enemy[i]) {
            if (k == 0) return i;
            k--;
            if (paid.empty() || n + paid.top() < enemy[i]) continue;
            n += paid.top();
            paid.pop();
        }
        n -= enemy[i];
        paid.push(enemy[i]);
    }
    return enemy.size();
}

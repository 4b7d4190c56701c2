// Mistake: The jobs are assumed to be listed in order of request time.
#include <queue>
#include <vector>
using namespace std;

int solution(vector<vector<int>> jobs) {
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<pair<int, int>>> q;
    int n = jobs.size(), now = 0, total = 0, i = 0;
    while (i < n || !q.empty()) {
        for (; i < n && jobs[i][0] <= now; i++) q.push({jobs[i][1], jobs[i][0]});
        if (q.empty()) {
            now = jobs[i][0];
            continue;
        }
        now += q.top().first;
        total += now - q.top().second;
        q.pop();
    }
    return total / n;
}

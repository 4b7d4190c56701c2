// Mistake: Only wires that touch a tower of the highest degree are tried as the cut.
#include <algorithm>
#include <cstdlib>
#include <vector>
using namespace std;

vector<int> adj[101];

int sizeOf(int v, int from) {
    int s = 1;
    for (int w : adj[v]) if (w != from) s += sizeOf(w, v);
    return s;
}

int solution(int n, vector<vector<int>> wires) {
    for (int v = 1; v <= n; v++) adj[v].clear();
    for (auto& w : wires) {
        adj[w[0]].push_back(w[1]);
        adj[w[1]].push_back(w[0]);
    }
    size_t most = 0;
    for (int v = 1; v <= n; v++) most = max(most, adj[v].size());
    int answer = n;
    for (int v = 1; v <= n; v++)
        if (adj[v].size() == most)
            for (int w : adj[v]) answer = min(answer, abs(n - 2 * sizeOf(w, v)));
    return answer;
}

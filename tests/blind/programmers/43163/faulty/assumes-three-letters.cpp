// Mistake: The neighbour test asks for exactly two equal letters, which is right only for words of three letters.
#include <queue>
#include <string>
#include <vector>
using namespace std;

int solution(string begin, string target, vector<string> words) {
    vector<bool> seen(words.size());
    queue<pair<string, int>> q;
    q.push({begin, 0});
    while (!q.empty()) {
        string cur = q.front().first;
        int steps = q.front().second;
        q.pop();
        if (cur == target) return steps;
        for (size_t i = 0; i < words.size(); i++) {
            int same = 0;
            for (size_t j = 0; j < cur.size(); j++) same += cur[j] == words[i][j];
            if (same == 2 && !seen[i]) {
                seen[i] = true;
                q.push({words[i], steps + 1});
            }
        }
    }
    return 0;
}

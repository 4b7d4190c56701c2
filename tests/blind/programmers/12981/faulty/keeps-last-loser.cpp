// Mistake: The loop goes on after the first loser, so the last one is returned.
#include <set>
#include <string>
#include <vector>
using namespace std;

vector<int> solution(int n, vector<string> words) {
    vector<int> answer = {0, 0};
    set<string> said = {words[0]};
    for (int i = 1; i < (int)words.size(); i++) {
        if (said.count(words[i]) || words[i][0] != words[i - 1].back()) answer = {i % n + 1, i / n + 1};
        said.insert(words[i]);
    }
    return answer;
}

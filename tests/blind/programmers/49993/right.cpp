#include <string>
#include <vector>
using namespace std;

int solution(string skill, vector<string> skill_trees) {
    int answer = 0;
    for (auto& tree : skill_trees) {
        string learned;
        for (char c : tree) if (skill.find(c) != string::npos) learned += c;
        if (skill.compare(0, learned.size(), learned) == 0) answer++;
    }
    return answer;
}

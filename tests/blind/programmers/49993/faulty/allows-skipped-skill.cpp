// Mistake: The ordered skills only have to start with the first and keep rising, so one in the middle may be skipped.
#include <string>
#include <vector>
using namespace std;

int solution(string skill, vector<string> skill_trees) {
    int answer = 0;
    for (auto& tree : skill_trees) {
        int last = -1;
        bool ok = true;
        for (char c : tree) {
            int at = skill.find(c);
            if (at < 0) continue;
            if (at < last || (last == -1 && at != 0)) ok = false;
            last = at;
        }
        answer += ok;
    }
    return answer;
}

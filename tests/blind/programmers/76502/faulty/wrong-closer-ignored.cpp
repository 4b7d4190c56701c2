// Mistake: A closing bracket that does not match the top of the stack is skipped instead of failing the rotation.
#include <string>
#include <vector>
using namespace std;

bool valid(string text) {
    vector<char> expected;
    for (char c : text) {
        if (c == '(') expected.push_back(')');
        else if (c == '[') expected.push_back(']');
        else if (c == '{') expected.push_back('}');
        else if (expected.empty()) return false;
        else if (expected.back() == c) expected.pop_back();
    }
    return expected.empty();
}

int solution(string s) {
    int answer = 0;
    for (size_t i = 0; i < s.size(); i++) answer += valid(s.substr(i) + s.substr(0, i));
    return answer;
}

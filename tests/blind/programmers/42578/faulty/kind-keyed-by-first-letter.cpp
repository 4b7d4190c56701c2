// Mistake: Kinds are told apart by their first letter only.
#include <map>
#include <string>
#include <vector>
using namespace std;

int solution(vector<vector<string>> clothes) {
    map<char, int> counts;
    for (auto& item : clothes) counts[item[1][0]]++;
    int answer = 1;
    for (auto& entry : counts) answer *= entry.second + 1;
    return answer - 1;
}

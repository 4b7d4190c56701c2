#include <algorithm>
#include <string>
#include <vector>
using namespace std;

vector<int> solution(string s) {
    int rounds = 0, zeros = 0;
    while (s != "1") {
        int ones = count(s.begin(), s.end(), '1');
        zeros += s.size() - ones;
        rounds++;
        s = "";
        for (; ones > 0; ones /= 2) s = char('0' + ones % 2) + s;
    }
    return {rounds, zeros};
}

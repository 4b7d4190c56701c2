// Mistake: The count is converted with a bitset of 17 bits, which loses the top bit from 131072 ones on.
#include <algorithm>
#include <bitset>
#include <string>
#include <vector>
using namespace std;

vector<int> solution(string s) {
    int rounds = 0, zeros = 0;
    while (s != "1") {
        int ones = count(s.begin(), s.end(), '1');
        zeros += s.size() - ones;
        s = bitset<17>(ones).to_string();
        s = s.substr(s.find('1'));
        rounds++;
    }
    return {rounds, zeros};
}

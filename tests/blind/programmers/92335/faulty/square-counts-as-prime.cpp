// Mistake: The divisor loop stops before the square root, so the square of a prime counts as prime.
#include <sstream>
#include <string>
using namespace std;

int solution(int n, int k) {
    string digits, part;
    for (; n > 0; n /= k) digits = char('0' + n % k) + digits;
    stringstream in(digits);
    int answer = 0;
    while (getline(in, part, '0')) {
        if (part.empty()) continue;
        long long x = stoll(part);
        bool prime = x > 1;
        for (long long d = 2; d * d < x && prime; d++) if (x % d == 0) prime = false;
        answer += prime;
    }
    return answer;
}

// Mistake: Every board smaller than four is answered with 0, although the board of size one has a placement.
#include <cstdlib>
using namespace std;

int queen[12];

int place(int r, int n) {
    if (r == n) return 1;
    int ways = 0;
    for (int c = 0; c < n; c++) {
        bool ok = true;
        for (int i = 0; i < r && ok; i++) ok = queen[i] != c && abs(queen[i] - c) != r - i;
        if (!ok) continue;
        queen[r] = c;
        ways += place(r + 1, n);
    }
    return ways;
}

int solution(int n) {
    if (n < 4) return 0;
    return place(0, n);
}

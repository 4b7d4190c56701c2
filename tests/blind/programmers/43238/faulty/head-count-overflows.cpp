// Mistake: The number of people served is summed with no early stop and overflows 64 bits when many fast officers stand beside a slow one.
#include <algorithm>
#include <vector>
using namespace std;

long long solution(int n, vector<int> times) {
    long long low = 1, high = (long long)*max_element(times.begin(), times.end()) * n;
    while (low < high) {
        long long mid = (low + high) / 2, done = 0;
        for (int t : times) done += mid / t;
        if (done >= n) high = mid;
        else low = mid + 1;
    }
    return low;
}

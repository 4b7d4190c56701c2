// Mistake: The search drops a branch whose sum falls below minus the target, although later numbers could still lift it.
#include <vector>
using namespace std;

int dfs(vector<int>& numbers, int target, int i, int sum) {
    if (i == (int)numbers.size()) return sum == target;
    if (sum < -target) return 0;
    return dfs(numbers, target, i + 1, sum + numbers[i]) + dfs(numbers, target, i + 1, sum - numbers[i]);
}

int solution(vector<int> numbers, int target) {
    return dfs(numbers, target, 0, 0);
}

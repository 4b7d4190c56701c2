// Mistake: The answer is updated only from the second row on, so a triangle of one row gives 0.
#include <algorithm>
#include <vector>
using namespace std;

int solution(vector<vector<int>> triangle) {
    int answer = 0;
    for (int i = 1; i < (int)triangle.size(); i++) {
        for (int j = 0; j <= i; j++) {
            int left = j > 0 ? triangle[i - 1][j - 1] : 0;
            int right = j < i ? triangle[i - 1][j] : 0;
            triangle[i][j] += max(left, right);
            answer = max(answer, triangle[i][j]);
        }
    }
    return answer;
}

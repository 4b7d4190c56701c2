#include <algorithm>
#include <vector>
using namespace std;

int solution(vector<vector<int>> triangle) {
    for (int i = (int)triangle.size() - 2; i >= 0; i--)
        for (int j = 0; j <= i; j++)
            triangle[i][j] += max(triangle[i + 1][j], triangle[i + 1][j + 1]);
    return triangle[0][0];
}

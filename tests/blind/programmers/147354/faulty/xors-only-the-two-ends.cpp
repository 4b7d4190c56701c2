// Mistake: Only the first and last rows of the range are combined, and the rows between them are left out.
#include <algorithm>
#include <vector>
using namespace std;

int rowSum(vector<int>& row, int i) {
    int sum = 0;
    for (int v : row) sum += v % i;
    return sum;
}

int solution(vector<vector<int>> data, int col, int row_begin, int row_end) {
    sort(data.begin(), data.end(), [col](const vector<int>& a, const vector<int>& b) {
        return a[col - 1] != b[col - 1] ? a[col - 1] < b[col - 1] : a[0] > b[0];
    });
    return rowSum(data[row_begin - 1], row_begin) ^ rowSum(data[row_end - 1], row_end);
}

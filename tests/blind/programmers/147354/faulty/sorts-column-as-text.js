// Mistake: The chosen column is compared as text, so 10 comes before 9.
function solution(data, col, row_begin, row_end) {
    data.sort((a, b) => String(a[col - 1]).localeCompare(String(b[col - 1])) || b[0] - a[0]);
    let answer = 0;
    for (let i = row_begin; i <= row_end; i++) {
        answer ^= data[i - 1].reduce((sum, v) => sum + (v % i), 0);
    }
    return answer;
}

def solution(data, col, row_begin, row_end):
    data.sort(key=lambda row: (row[col - 1], -row[0]))
    answer = 0
    for i in range(row_begin, row_end + 1):
        answer ^= sum(v % i for v in data[i - 1])
    return answer

# Mistake: Ties are broken by reversing the input order instead of by the first column.
def solution(data, col, row_begin, row_end):
    rows = sorted(data, key=lambda row: row[col - 1], reverse=True)[::-1]
    answer = 0
    for i in range(row_begin, row_end + 1):
        answer ^= sum(v % i for v in rows[i - 1])
    return answer

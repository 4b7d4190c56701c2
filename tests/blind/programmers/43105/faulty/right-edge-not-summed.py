# Mistake: The inner loop stops before the last entry of each row, so the right edge never receives the sum above it.
def solution(triangle):
    for i in range(1, len(triangle)):
        above = triangle[i - 1]
        for j in range(len(above)):
            if j == 0:
                triangle[i][j] += above[0]
            else:
                triangle[i][j] += max(above[j - 1], above[j])
    return max(triangle[-1])

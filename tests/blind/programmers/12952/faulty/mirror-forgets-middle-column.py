# Mistake: The left half of the first row is doubled, which leaves out the middle column of an odd board.
def solution(n):
    full = (1 << n) - 1

    def place(cols, left, right):
        if cols == full:
            return 1
        ways = 0
        free = full & ~(cols | left | right)
        while free:
            bit = free & -free
            free -= bit
            ways += place(cols | bit, (left | bit) << 1, (right | bit) >> 1)
        return ways

    return 2 * sum(place(1 << c, 2 << c, (1 << c) >> 1) for c in range(n // 2))

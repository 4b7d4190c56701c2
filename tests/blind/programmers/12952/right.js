function solution(n) {
    const full = (1 << n) - 1;
    function place(cols, left, right) {
        if (cols === full) return 1;
        let ways = 0;
        for (let free = full & ~(cols | left | right); free; free &= free - 1) {
            const bit = free & -free;
            ways += place(cols | bit, (left | bit) << 1, (right | bit) >> 1);
        }
        return ways;
    }
    return place(0, 0, 0);
}

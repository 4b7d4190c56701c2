// Mistake: Diagonal attacks are checked only against the queen in the row just above.
function solution(n) {
    function place(used, previous, row) {
        if (row === n) return 1;
        let ways = 0;
        for (let c = 0; c < n; c++) {
            if (used & (1 << c) || (row > 0 && Math.abs(c - previous) === 1)) continue;
            ways += place(used | (1 << c), c, row + 1);
        }
        return ways;
    }
    return place(0, 0, 0);
}

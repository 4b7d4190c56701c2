// Mistake: Visited cells are keyed by row and column joined with no separator, so (1, 10) and (11, 0) are the same cell.
function solution(maps) {
    function walk(from, to) {
        const row = maps.findIndex((line) => line.includes(from));
        const queue = [[row, maps[row].indexOf(from), 0]];
        const seen = new Set();
        for (const [r, c, d] of queue) {
            if (maps[r][c] === to) return d;
            for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
                if (!maps[y] || !maps[y][x] || maps[y][x] === "X" || seen.has(`${y}${x}`)) continue;
                seen.add(`${y}${x}`);
                queue.push([y, x, d + 1]);
            }
        }
        return -1;
    }
    const first = walk("S", "L");
    const second = walk("L", "E");
    return first < 0 || second < 0 ? -1 : first + second;
}

// Mistake: The backward search tries halving only when the value is not divisible by three.
function solution(x, y, n) {
    let level = new Set([y]);
    const seen = new Set();
    for (let steps = 0; level.size; steps++) {
        if (level.has(x)) return steps;
        const next = new Set();
        for (const v of level) {
            if (v < x || seen.has(v)) continue;
            seen.add(v);
            if (v % 3 === 0) next.add(v / 3);
            else if (v % 2 === 0) next.add(v / 2);
            next.add(v - n);
        }
        level = next;
    }
    return -1;
}

// Mistake: The loop over the wires stops one early, so the last wire is never cut.
function solution(n, wires) {
    let answer = n;
    for (let cut = 0; cut < wires.length - 1; cut++) {
        const group = new Set([1]);
        for (const v of group) {
            wires.forEach(([a, b], i) => {
                if (i === cut) return;
                if (a === v) group.add(b);
                if (b === v) group.add(a);
            });
        }
        answer = Math.min(answer, Math.abs(n - 2 * group.size));
    }
    return answer;
}

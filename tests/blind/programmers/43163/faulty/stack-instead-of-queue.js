// Mistake: The search takes words from the end of the list, so the first path to the target need not be the shortest.
function solution(begin, target, words) {
    const seen = new Set([begin]);
    const todo = [[begin, 0]];
    while (todo.length) {
        const [cur, steps] = todo.pop();
        if (cur === target) return steps;
        for (const w of words) {
            if (!seen.has(w) && [...w].filter((c, i) => c !== cur[i]).length === 1) {
                seen.add(w);
                todo.push([w, steps + 1]);
            }
        }
    }
    return 0;
}

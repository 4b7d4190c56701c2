// Mistake: The pairs of count and value are sorted as text, which goes wrong from ten elements on.
function solution(s) {
    const counts = new Map();
    for (const value of s.match(/\d+/g)) counts.set(value, (counts.get(value) || 0) + 1);
    return [...counts].map(([value, count]) => [count, Number(value)]).sort().reverse().map((pair) => pair[1]);
}

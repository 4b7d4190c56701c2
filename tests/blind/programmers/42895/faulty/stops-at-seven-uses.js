// Mistake: The loop ends at seven uses, so a number that needs exactly eight gives -1.
function solution(N, number) {
    const made = [null];
    for (let count = 1; count < 8; count++) {
        const cur = new Set([Number(String(N).repeat(count))]);
        for (let left = 1; left < count; left++) {
            for (const a of made[left]) {
                for (const b of made[count - left]) {
                    cur.add(a + b).add(a - b).add(a * b);
                    if (b !== 0) cur.add(Math.trunc(a / b));
                }
            }
        }
        if (cur.has(number)) return count;
        made.push(cur);
    }
    return -1;
}

// Mistake: The search starts at k rounds without checking that the game has that many.
function solution(n, k, enemy) {
    let low = k;
    let high = enemy.length;
    while (low < high) {
        const mid = Math.ceil((low + high) / 2);
        const rounds = Int32Array.from(enemy.slice(0, mid)).sort();
        let sum = 0;
        for (let i = 0; i < mid - k; i++) sum += rounds[i];
        if (sum <= n) low = mid;
        else high = mid - 1;
    }
    return low;
}

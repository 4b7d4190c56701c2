// Mistake: Every person is placed one at a time by scanning all officers, which is far too slow for a large n.
function solution(n, times) {
    const next = [...times];
    let answer = 0;
    for (let person = 0; person < n; person++) {
        let best = 0;
        for (let i = 1; i < next.length; i++) if (next[i] < next[best]) best = i;
        answer = next[best];
        next[best] += times[best];
    }
    return answer;
}

// Mistake: Rings are taken greedily by gain per arrow, which does not always give the largest gap.
function solution(n, info) {
    const gain = (i) => ((10 - i) * (info[i] > 0 ? 2 : 1)) / (info[i] + 1);
    const rings = [...Array(10).keys()].sort((a, b) => gain(b) - gain(a) || b - a);
    const shots = Array(11).fill(0);
    let gap = 0;
    for (const i of rings) {
        if (n > info[i]) {
            shots[i] = info[i] + 1;
            n -= shots[i];
            gap += 10 - i;
        } else if (info[i] > 0) {
            gap -= 10 - i;
        }
    }
    shots[10] = n;
    return gap > 0 ? shots : [-1];
}

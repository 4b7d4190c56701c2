function solution(n, wires) {
    const adj = Array.from({ length: n + 1 }, () => []);
    for (const [a, b] of wires) {
        adj[a].push(b);
        adj[b].push(a);
    }
    let answer = n;
    function size(v, parent) {
        let s = 1;
        for (const w of adj[v]) if (w !== parent) s += size(w, v);
        answer = Math.min(answer, Math.abs(n - 2 * s));
        return s;
    }
    size(1, 0);
    return answer;
}

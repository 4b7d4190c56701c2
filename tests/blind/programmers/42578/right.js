function solution(clothes) {
    const counts = new Map();
    for (const [, kind] of clothes) counts.set(kind, (counts.get(kind) || 0) + 1);
    let answer = 1;
    for (const count of counts.values()) answer *= count + 1;
    return answer - 1;
}

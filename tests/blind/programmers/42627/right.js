function solution(jobs) {
    const left = [...jobs].sort((a, b) => a[1] - b[1] || a[0] - b[0]);
    let now = 0;
    let total = 0;
    while (left.length) {
        now = Math.max(now, Math.min(...left.map((job) => job[0])));
        const [[start, length]] = left.splice(left.findIndex((job) => job[0] <= now), 1);
        now += length;
        total += now - start;
    }
    return Math.floor(total / jobs.length);
}

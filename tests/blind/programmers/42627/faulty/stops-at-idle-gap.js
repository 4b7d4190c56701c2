// Mistake: The loop ends when the queue is empty, so jobs requested after an idle gap are never run.
function solution(jobs) {
    jobs.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    const queue = [jobs[0]];
    let now = 0, total = 0, i = 1;
    while (queue.length) {
        queue.sort((a, b) => a[1] - b[1]);
        const [start, length] = queue.shift();
        now = Math.max(now, start) + length;
        total += now - start;
        while (i < jobs.length && jobs[i][0] <= now) queue.push(jobs[i++]);
    }
    return Math.floor(total / jobs.length);
}

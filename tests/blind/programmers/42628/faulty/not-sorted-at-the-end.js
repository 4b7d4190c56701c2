// Mistake: The array is sorted only before a deletion, so values inserted after the last one are out of place.
function solution(operations) {
    const queue = [];
    for (const op of operations) {
        const [kind, value] = op.split(" ");
        if (kind === "I") {
            queue.push(Number(value));
        } else {
            queue.sort((a, b) => a - b);
            if (value === "1") queue.pop();
            else queue.shift();
        }
    }
    return queue.length ? [queue[queue.length - 1], queue[0]] : [0, 0];
}

// Mistake: the piece starts on square 0 instead of square 1.
const [n, m, ...ends] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const to = Array.from({ length: 101 }, (_, i) => i);
for (let i = 0; i < n + m; i++) to[ends[2 * i]] = ends[2 * i + 1];

const rolls = new Array(101).fill(-1);
const queue = [0];
rolls[0] = 0;
while (queue.length > 0) {
  const now = queue.shift();
  for (let die = 1; die <= 6 && now + die <= 100; die++) {
    const next = to[now + die];
    if (rolls[next] >= 0) continue;
    rolls[next] = rolls[now] + 1;
    queue.push(next);
  }
}
console.log(String(rolls[100]));

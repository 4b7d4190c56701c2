// Mistake: the lengths are sorted as text, so 10 comes before 2.
const words = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
const n = words[0];
const owner = words.slice(1);

function near(at) {
  const out = [];
  if (at >= n) out.push(at - n);
  if (at + n < n * n) out.push(at + n);
  if (at % n > 0) out.push(at - 1);
  if (at % n < n - 1) out.push(at + 1);
  return out;
}

function paint(start, label) {
  const cells = [start];
  owner[start] = label;
  for (const at of cells) {
    for (const to of near(at)) {
      if (owner[to] !== 1) continue;
      owner[to] = label;
      cells.push(to);
    }
  }
  return cells;
}

function bridge(cells) {
  const dist = new Map(cells.map((at) => [at, 0]));
  for (const [at, d] of dist) {
    for (const to of near(at)) {
      if (dist.has(to)) continue;
      if (owner[to] !== 0) return d;
      dist.set(to, d + 1);
    }
  }
}

const islands = [];
for (let at = 0; at < n * n; at++) {
  if (owner[at] === 1) islands.push(paint(at, islands.length + 2));
}
console.log(islands.map(bridge).sort()[0]);

// Mistake: the exit is recognised only when stepping onto it, so a map of one cell gives -1.
const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const n = Number(words[0]);
const m = Number(words[1]);
const grid = words.slice(2);
const dr = [-1, 1, 0, 0];
const dc = [0, 0, -1, 1];

function solve() {
  const seen = new Uint8Array(n * m * 2);
  let level = [[0, 0, 0]];
  seen[0] = 1;
  for (let length = 2; level.length > 0; length++) {
    const next = [];
    for (const [r, c, broke] of level) {
      for (let d = 0; d < 4; d++) {
        const y = r + dr[d];
        const x = c + dc[d];
        if (y < 0 || y >= n || x < 0 || x >= m) continue;
        const b = grid[y][x] === "1" ? broke + 1 : broke;
        if (b > 1 || seen[(y * m + x) * 2 + b]) continue;
        if (y === n - 1 && x === m - 1) return length;
        seen[(y * m + x) * 2 + b] = 1;
        next.push([y, x, b]);
      }
    }
    level = next;
  }
  return -1;
}

console.log(String(solve()));

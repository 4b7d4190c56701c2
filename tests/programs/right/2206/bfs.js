const words = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const n = Number(words[0]);
const m = Number(words[1]);
const grid = words.slice(2);
const dr = [1, 0, -1, 0];
const dc = [0, 1, 0, -1];

function bfs() {
  const seen = new Uint8Array(n * m * 2);
  let level = [[0, 0, 0]];
  seen[0] = 1;
  for (let d = 1; level.length > 0; d++) {
    const next = [];
    for (const [r, c, broken] of level) {
      if (r === n - 1 && c === m - 1) return d;
      for (let i = 0; i < 4; i++) {
        const nr = r + dr[i];
        const nc = c + dc[i];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        const nb = broken + (grid[nr][nc] === "1" ? 1 : 0);
        const id = (nr * m + nc) * 2 + nb;
        if (nb > 1 || seen[id]) continue;
        seen[id] = 1;
        next.push([nr, nc, nb]);
      }
    }
    level = next;
  }
  return -1;
}

console.log(bfs());

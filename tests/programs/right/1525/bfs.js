const cells = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
const ten = [100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1];
const near = [[1, 3], [0, 2, 4], [1, 5], [0, 4, 6], [1, 3, 5, 7], [2, 4, 8], [3, 7], [4, 6, 8], [5, 7]];

function digit(board, at) {
  return ((board / ten[at]) | 0) % 10;
}

function bfs(start) {
  const seen = new Set([start]);
  let level = [start];
  for (let moves = 0; level.length > 0; moves++) {
    const nextLevel = [];
    for (let i = 0; i < level.length; i++) {
      const cur = level[i];
      if (cur === 123456780) return moves;
      let gap = 0;
      while (digit(cur, gap) !== 0) gap++;
      for (let j = 0; j < near[gap].length; j++) {
        const to = near[gap][j];
        const next = cur + digit(cur, to) * (ten[gap] - ten[to]);
        if (seen.has(next)) continue;
        seen.add(next);
        nextLevel.push(next);
      }
    }
    level = nextLevel;
  }
  return -1;
}

console.log(bfs(Number(cells.join(""))));

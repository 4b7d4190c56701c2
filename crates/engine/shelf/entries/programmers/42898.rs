//! Dynamic programming over the grid. A path enters a cell from the left or from above, so the
//! cell's number of paths is the sum of those two cells' numbers. A puddle has none.
//!
//! O(m n p), for p puddles.

const MODULUS: u32 = 1_000_000_007;

pub fn solution(m: usize, n: usize, puddles: Vec<Vec<usize>>) -> u32 {
    // Row 0 and column 0 stay empty, so that the edges need no rule of their own.
    let mut paths_to = vec![vec![0; n + 1]; m + 1];
    for x in 1..=m {
        for y in 1..=n {
            let is_flooded = puddles.iter().any(|puddle| *puddle == [x, y]);
            if (x, y) == (1, 1) {
                paths_to[x][y] = 1;
            } else if !is_flooded {
                paths_to[x][y] = (paths_to[x - 1][y] + paths_to[x][y - 1]) % MODULUS;
            }
        }
    }
    paths_to[m][n]
}

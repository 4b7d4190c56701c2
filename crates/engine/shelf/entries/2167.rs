//! Prefix sums in two dimensions. Each cell holds the sum of the rectangle from the top left corner
//! to it. Any rectangle is one of those, less the part above and the part to the left, plus the
//! corner that was taken away twice.
//!
//! O(nm + k), for k queries.

use crate::toolbox::{lines, Grid, Input};

pub fn solve(input: &mut Input) -> String {
    let rows: usize = input.read();
    let cols: usize = input.read();
    let mut prefix = Grid::from_fn(rows + 1, cols + 1, |_| 0);
    for row in 1..=rows {
        let mut row_sum = 0;
        for col in 1..=cols {
            row_sum += input.read::<i64>();
            prefix[(row, col)] = prefix[(row - 1, col)] + row_sum;
        }
    }

    let query_count = input.read();
    let mut sums = Vec::with_capacity(query_count);
    for _ in 0..query_count {
        let top: usize = input.read();
        let left: usize = input.read();
        let bottom: usize = input.read();
        let right: usize = input.read();
        let above = prefix[(top - 1, right)];
        let beside = prefix[(bottom, left - 1)];
        let corner = prefix[(top - 1, left - 1)];
        sums.push(prefix[(bottom, right)] - above - beside + corner);
    }
    lines(sums)
}

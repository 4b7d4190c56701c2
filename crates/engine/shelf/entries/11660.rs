//! Prefix sums in two dimensions. Each cell holds the sum of the rectangle from the top left corner
//! to it. Any other rectangle is one of these, less the part above it and the part to its left.
//! Those two parts overlap, so their overlap is added back.
//!
//! O(n² + m), for a table of side n and m queries.

use crate::toolbox::{lines, Grid, Input};

pub fn solve(input: &mut Input) -> String {
    let size: usize = input.read();
    let query_count: usize = input.read();
    let mut sum_up_to = Grid::from_fn(size + 1, size + 1, |_| 0);
    for row in 1..=size {
        let mut row_sum = 0;
        for col in 1..=size {
            row_sum += input.read::<i64>();
            sum_up_to[(row, col)] = sum_up_to[(row - 1, col)] + row_sum;
        }
    }

    let mut sums = Vec::new();
    for _ in 0..query_count {
        let top: usize = input.read();
        let left: usize = input.read();
        let bottom: usize = input.read();
        let right: usize = input.read();
        let above = sum_up_to[(top - 1, right)];
        let beside = sum_up_to[(bottom, left - 1)];
        let overlap = sum_up_to[(top - 1, left - 1)];
        sums.push(sum_up_to[(bottom, right)] - above - beside + overlap);
    }
    lines(sums)
}

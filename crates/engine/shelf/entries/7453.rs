//! Meet in the middle. A sum from the first two columns must be cancelled by a sum from the last
//! two. With both lists of sums sorted, a greater sum on the left needs a smaller one on the right,
//! so one pass finds every match. Runs of equal sums multiply, up to n^4, which needs 64 bits.
//!
//! O(n² log n).

use crate::toolbox::{Grid, Input};

pub fn solve(input: &mut Input) -> u64 {
    let rows = input.read();
    let table = input.grid(rows, 4);
    let left_sums = sorted_sums(&table, 0, 1);
    let mut right_sums = sorted_sums(&table, 2, 3);

    let mut ways = 0;
    for run in left_sums.chunk_by(|one, other| one == other) {
        let wanted = -run[0];
        while let Some(&greatest) = right_sums.last() {
            if greatest < wanted {
                break;
            }
            if greatest == wanted {
                ways += run.len() as u64;
            }
            right_sums.pop();
        }
    }
    ways
}

/// Every sum of a number from one column and a number from the other.
fn sorted_sums(table: &Grid<i32>, one_col: usize, other_col: usize) -> Vec<i32> {
    let mut sums = Vec::with_capacity(table.rows() * table.rows());
    for one_row in 0..table.rows() {
        for other_row in 0..table.rows() {
            sums.push(table[(one_row, one_col)] + table[(other_row, other_col)]);
        }
    }
    sums.sort_unstable();
    sums
}

//! Dynamic programming over the columns. A column gives its top sticker, its bottom one or neither,
//! and only that choice limits the next column. So it is enough to keep the best score so far for
//! each of the three.
//!
//! O(n) for each test.

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let test_count: usize = input.read();
    lines((0..test_count).map(|_| best_score(input)))
}

fn best_score(input: &mut Input) -> u32 {
    let cols = input.read();
    let top_row: Vec<u32> = input.list(cols);
    let bottom_row: Vec<u32> = input.list(cols);

    let mut took_top = 0;
    let mut took_bottom = 0;
    let mut took_neither = 0;
    for (top, bottom) in top_row.into_iter().zip(bottom_row) {
        let top_is_free = u32::max(took_bottom, took_neither);
        let bottom_is_free = u32::max(took_top, took_neither);
        took_top = top_is_free + top;
        took_bottom = bottom_is_free + bottom;
        took_neither = top_is_free.max(bottom_is_free);
    }
    took_top.max(took_bottom).max(took_neither)
}

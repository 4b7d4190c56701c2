//! Sorting, then dropping repeats. Sorting brings equal numbers together, so a number is a repeat
//! exactly when it equals the one before it.
//!
//! O(n log n).

use crate::toolbox::{spaced, Input};

pub fn solve(input: &mut Input) -> String {
    let count = input.read();
    let mut numbers: Vec<i32> = input.list(count);
    numbers.sort_unstable();
    numbers.dedup();
    spaced(numbers)
}

//! The standard library's sort. A million numbers are far too many for a quadratic sort. They are
//! also too many to print with a system call for each, so the answer is built as one text.
//!
//! O(n log n).

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let count = input.read();
    let mut numbers: Vec<i32> = input.list(count);
    numbers.sort_unstable();
    lines(numbers)
}

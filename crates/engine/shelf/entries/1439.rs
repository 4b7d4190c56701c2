//! Greedy. Count the borders, where a digit differs from the next. A flip changes only the borders
//! at its two ends, so it removes at most two. Flipping an inner run does remove two, and a last
//! single border takes one more flip.
//!
//! O(n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> usize {
    let digits = input.word().as_bytes();
    let borders = digits.windows(2).filter(|pair| pair[0] != pair[1]).count();
    borders.div_ceil(2)
}

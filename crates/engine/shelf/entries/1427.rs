//! Sorting. The number is read as a text, since digit characters are in the same order as the
//! digits that they stand for.
//!
//! O(d log d), for d digits.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> String {
    let mut digits = Vec::from_iter(input.word().chars());
    digits.sort_unstable();
    digits.reverse();
    String::from_iter(digits)
}

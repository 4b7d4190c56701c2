//! One pass that keeps the least and the greatest number so far. Both start as the first number,
//! since a start of 0 would be wrong when all the numbers have the same sign.
//!
//! O(n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> String {
    let count: usize = input.read();
    let mut least: i32 = input.read();
    let mut greatest = least;
    for _ in 1..count {
        let number = input.read();
        least = least.min(number);
        greatest = greatest.max(number);
    }
    format!("{least} {greatest}")
}

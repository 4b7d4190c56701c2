//! Reading until the input ends. No count comes first and no marker comes last, so the loop asks
//! before each pair whether anything is left.
//!
//! O(n), for n pairs.

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let mut sums = Vec::new();
    while !input.is_at_end() {
        let first: u32 = input.read();
        let second: u32 = input.read();
        sums.push(first + second);
    }
    lines(sums)
}

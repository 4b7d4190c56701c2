//! Counting. A set has one of each digit, so the digit that is needed most decides. Sixes and nines
//! stand in for each other, so their total is shared out between the two as evenly as it can be.
//!
//! O(d), for d digits.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let mut needed = [0_u32; 10];
    for digit in input.word().bytes() {
        needed[usize::from(digit - b'0')] += 1;
    }
    let sixes_and_nines = needed[6] + needed[9];
    needed[6] = sixes_and_nines.div_ceil(2);
    needed[9] = sixes_and_nines / 2;
    needed.into_iter().max().unwrap_or(0)
}

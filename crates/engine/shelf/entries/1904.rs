//! Dynamic programming. A sequence ends with the tile 1 or the tile 00, and what comes before it
//! is any sequence that is one or two digits shorter. So the counts are Fibonacci numbers, and
//! only the last two need to be kept.
//!
//! O(n).

use crate::toolbox::Input;

const MODULUS: u32 = 15_746;

pub fn solve(input: &mut Input) -> u32 {
    let length: u32 = input.read();
    // The lengths 0 and 1 have one sequence each.
    let mut shorter_ways = 1;
    let mut ways = 1;
    for _ in 1..length {
        (shorter_ways, ways) = (ways, (shorter_ways + ways) % MODULUS);
    }
    ways
}

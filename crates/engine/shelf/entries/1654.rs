//! Binary search on the answer. Longer pieces never come out more numerous, so the lengths that
//! give enough pieces are all those up to some point. Both the count and the sum of two lengths
//! can pass 2^31, so they are kept in 64 bits.
//!
//! O(k log x), for k cables of length up to x.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u64 {
    let cable_count = input.read();
    let pieces_needed: u64 = input.read();
    let cables: Vec<u64> = input.list(cable_count);

    let mut possible = 1;
    let mut too_long = 1 << 31;
    while possible + 1 < too_long {
        let length = (possible + too_long) / 2;
        let pieces: u64 = cables.iter().map(|cable| cable / length).sum();
        if pieces >= pieces_needed {
            possible = length;
        } else {
            too_long = length;
        }
    }
    possible
}

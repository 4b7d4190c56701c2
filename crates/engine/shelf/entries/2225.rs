//! Dynamic programming, adding one term at a time. The new term is either 0, which leaves the same
//! sum to the earlier terms, or it is positive, and lowering it by one gives a way to make the sum
//! before.
//!
//! O(nk).

use crate::toolbox::Input;

const MODULUS: u32 = 1_000_000_000;

pub fn solve(input: &mut Input) -> u32 {
    let target: usize = input.read();
    let term_count: usize = input.read();

    // With no terms, the only sum is 0.
    let mut ways = vec![0; target + 1];
    ways[0] = 1;
    for _ in 0..term_count {
        for sum in 1..=target {
            ways[sum] = (ways[sum] + ways[sum - 1]) % MODULUS;
        }
    }
    ways[target]
}

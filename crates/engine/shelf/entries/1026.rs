//! Greedy, by the rearrangement inequality. The smallest of one list goes with the largest of the
//! other, since swapping two pairs into that order never raises the sum. Only the pairing matters,
//! so sorting the second list too changes nothing.
//!
//! O(n log n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u64 {
    let count = input.read();
    let mut rising: Vec<u64> = input.list(count);
    let mut falling: Vec<u64> = input.list(count);
    rising.sort_unstable();
    falling.sort_unstable();
    falling.reverse();

    let mut sum = 0;
    for index in 0..count {
        sum += rising[index] * falling[index];
    }
    sum
}

//! Dynamic programming. Moving at most one seat means that people only swap with a neighbour. So
//! the last person of a row either stays, or swaps with the one before, if neither has a fixed
//! seat.
//!
//! O(n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u64 {
    let seat_count: usize = input.read();
    let fixed_count = input.read();
    let mut is_fixed = vec![false; seat_count + 1];
    for seat in input.list::<usize>(fixed_count) {
        is_fixed[seat] = true;
    }

    let mut ways = vec![1; seat_count + 1];
    for seat in 2..=seat_count {
        ways[seat] = ways[seat - 1];
        if !is_fixed[seat] && !is_fixed[seat - 1] {
            ways[seat] += ways[seat - 2];
        }
    }
    ways[seat_count]
}

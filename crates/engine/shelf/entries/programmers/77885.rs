//! Bit manipulation. To grow, a number must turn on a bit, and the lowest 0 is the cheapest. The
//! second change then takes back as much as it can, by turning off the 1 just below, if there is
//! one.
//!
//! O(n), for n numbers.

use crate::toolbox::arguments;

pub fn solution(numbers: Vec<u64>) -> Vec<u64> {
    numbers.into_iter().map(next_within_two_bits).collect()
}

fn next_within_two_bits(number: u64) -> u64 {
    let lowest_zero = 1 << number.trailing_ones();
    // For an even number there is no bit below, and this is 0.
    let bit_below = lowest_zero >> 1;
    number + lowest_zero - bit_below
}

/// A long run of 1s at the end puts the answer far away, and beyond the reach of 32-bit operations.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let all_ones: Vec<u64> = (0..50).map(|length| (1 << length) - 1).collect();
    let under_a_high_bit: Vec<u64> = all_ones[..49].iter().map(|ones| (1 << 49) + ones).collect();
    vec![("all-ones", arguments![all_ones]), ("trailing-ones", arguments![under_a_high_bit])]
}

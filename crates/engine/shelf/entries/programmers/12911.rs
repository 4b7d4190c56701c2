//! The numbers above n are tried in order until one has as many ones in binary. The search ends by
//! 2n at the latest, since doubling only adds a zero.
//!
//! O(n).

use crate::toolbox::arguments;

pub fn solution(n: u32) -> u32 {
    let mut candidate = n + 1;
    while candidate.count_ones() != n.count_ones() {
        candidate += 1;
    }
    candidate
}

/// The answer to each of these has one more binary digit, and lies far away.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    vec![
        ("single-one", arguments![1_u32 << 19]),
        ("all-ones", arguments![(1_u32 << 19) - 1]),
        ("ones-then-zeros", arguments![0b111_u32 << 17]),
    ]
}

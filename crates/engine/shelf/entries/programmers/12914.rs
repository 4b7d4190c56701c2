//! The Fibonacci recurrence. The last jump covers one cell or two, so the ways to a cell are the
//! ways to the two cells before it, added together.
//!
//! O(n).

const MODULUS: u64 = 1_234_567;

pub fn solution(n: usize) -> u64 {
    let mut ways_to = vec![1; n + 1];
    for cell in 2..=n {
        ways_to[cell] = (ways_to[cell - 1] + ways_to[cell - 2]) % MODULUS;
    }
    ways_to[n]
}

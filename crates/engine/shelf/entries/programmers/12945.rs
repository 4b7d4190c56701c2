//! Iteration that keeps only the last two numbers. The remainder is taken at every step, since the
//! numbers themselves outgrow 64 bits before the hundredth.
//!
//! O(n).

const MODULUS: u32 = 1_234_567;

pub fn solution(n: u32) -> u32 {
    let mut previous = 0;
    let mut current = 1;
    for _ in 2..=n {
        let next = (previous + current) % MODULUS;
        previous = current;
        current = next;
    }
    current
}

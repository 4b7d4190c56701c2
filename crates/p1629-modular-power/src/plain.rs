//! Exponentiation by squaring. A power is the square of the power with half the exponent, times
//! the base once more if the exponent is odd. Each product is reduced at once, so the next one
//! fits in 64 bits.
//!
//! O(log b), for the exponent b.

use studylog_kit::{trace, Scanner};

// ANCHOR: solve
pub fn solve(text: &str) -> i64 {
    let mut input = Scanner::new(text);
    let base = input.read();
    let exponent = input.read();
    let modulus = input.read();
    power(base, exponent, modulus)
}

fn power(base: i64, exponent: i64, modulus: i64) -> i64 {
    if exponent == 0 {
        return 1;
    }
    let half = power(base, exponent / 2, modulus);
    trace!(Multiplies { exponent, factors: [half, half] }); // ANCHOR: trace
    let mut product = half * half % modulus;
    if exponent % 2 == 1 {
        trace!(Multiplies { exponent, factors: [product, base] }); // ANCHOR: trace
        product *= base;
    }
    product % modulus
}
// ANCHOR_END: solve

//! The formula has two halves, and each is written as a call.

use studylog_kit::Scanner;
use studylog_problem::step;

// ANCHOR: solve
pub fn solve(text: &str) -> i64 {
    let mut input = Scanner::new(text);
    let base = input.read();
    let exponent = input.read();
    let modulus = input.read();
    power(base, exponent, modulus)
}

fn power(base: i64, exponent: i64, modulus: i64) -> i64 {
    step(); // ANCHOR: step
    if exponent == 0 {
        return 1;
    }
    let left = power(base, exponent / 2, modulus);
    let right = power(base, exponent / 2, modulus);
    let mut product = left * right % modulus;
    if exponent % 2 == 1 {
        product *= base;
    }
    product % modulus
}
// ANCHOR_END: solve

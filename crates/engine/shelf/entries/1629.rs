//! Exponentiation by squaring. Squaring the base again and again gives its 1st, 2nd, 4th, 8th...
//! power, and the bits of the exponent say which of those to multiply. Each product is reduced at
//! once, so the next one fits in 64 bits.
//!
//! O(log b), for the exponent b.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u64 {
    let mut base: u64 = input.read();
    let mut exponent: u64 = input.read();
    let modulus: u64 = input.read();

    let mut power = 1;
    while exponent > 0 {
        if exponent % 2 == 1 {
            power = power * base % modulus;
        }
        base = base * base % modulus;
        exponent /= 2;
    }
    power
}

//! Fast doubling. The kth power of the matrix [[1, 1], [1, 0]] holds F(k) and its neighbours, and
//! squaring it shows that F(2k) = F(k) · (2F(k + 1) - F(k)) and F(2k + 1) = F(k)² + F(k + 1)². So
//! two neighbouring Fibonacci numbers follow from the two at half their index.
//!
//! O(log n).

use crate::toolbox::Input;

const MODULUS: i64 = 1_000_000_007;

pub fn solve(input: &mut Input) -> i64 {
    let (fibonacci, _) = fibonacci_pair(input.read());
    fibonacci
}

/// F(index) and F(index + 1).
fn fibonacci_pair(index: u64) -> (i64, i64) {
    if index == 0 {
        return (0, 1);
    }
    let (half, after_half) = fibonacci_pair(index / 2);
    // The difference of two remainders may be negative, and `%` would leave it so.
    let at_even = (half * (2 * after_half - half)).rem_euclid(MODULUS);
    let at_odd = (half * half + after_half * after_half) % MODULUS;
    if index % 2 == 1 {
        (at_odd, (at_even + at_odd) % MODULUS)
    } else {
        (at_even, at_odd)
    }
}

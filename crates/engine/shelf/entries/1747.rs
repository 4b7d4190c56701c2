//! Brute force. Count upwards until a number is both a palindrome and a prime. Palindromes are
//! rare and quick to spot, so that test goes first, and few numbers get as far as trial division.
//! The answer can be above the greatest input: the last one is 1,003,001.
//!
//! O(x log x), for the answer x.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let mut number = input.read();
    while !(is_palindrome(number) && is_prime(number)) {
        number += 1;
    }
    number
}

fn is_palindrome(number: u32) -> bool {
    let mut reversed = 0;
    let mut rest = number;
    while rest > 0 {
        reversed = reversed * 10 + rest % 10;
        rest /= 10;
    }
    reversed == number
}

fn is_prime(number: u32) -> bool {
    number >= 2 && (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))
}

//! The number is written in base k and split at its zeros. Each piece is read as a decimal number
//! and tested by trial division. A piece may have 13 digits, so it needs 64 bits.
//!
//! O(√p), for the greatest piece p.

use crate::toolbox::{arguments, is_prime, Dice};

pub fn solution(n: u64, k: u64) -> usize {
    let mut primes = 0;
    for piece in in_base(n, k).split('0') {
        // Between two zeros in a row the piece is empty, and is no number.
        if piece.parse().is_ok_and(is_prime) {
            primes += 1;
        }
    }
    primes
}

fn in_base(mut number: u64, base: u64) -> String {
    let mut digits = String::new();
    while number > 0 {
        digits.insert_str(0, &(number % base).to_string());
        number /= base;
    }
    digits
}

/// The number is built digit by digit, with no zeros for one long piece or many for short ones.
pub fn generate(dice: &mut Dice) -> String {
    let base = dice.roll(3..=10);
    let length = dice.size(1..=13);
    let zero_percent = dice.pick(&[0, 20, 40]);
    let mut number = dice.roll(1..=base - 1);
    for _ in 1..length {
        let digit = if dice.percent(zero_percent) { 0 } else { dice.roll(1..=base - 1) };
        if number * base + digit <= 1_000_000 {
            number = number * base + digit;
        }
    }
    arguments![number, base]
}

pub fn worst_cases() -> Vec<(&'static str, String)> {
    vec![
        ("thirteen-digit-prime", arguments![996_997, 3]),
        ("thirteen-ones", arguments![797_161, 3]),
        ("greatest", arguments![1_000_000, 10]),
    ]
}

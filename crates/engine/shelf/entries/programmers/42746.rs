//! Sorting, with an order made for the purpose: of two numbers, the first is the one that makes the
//! greater text when it is put in front of the other. If 0 comes first, all the numbers are 0.
//!
//! O(n log n), for n numbers.

use crate::toolbox::{arguments, Dice};

pub fn solution(mut numbers: Vec<u32>) -> String {
    numbers.sort_by(|&one, &other| joined(one, other).cmp(&joined(other, one)));
    numbers.reverse();
    if numbers[0] == 0 {
        return "0".into();
    }
    numbers.iter().map(u32::to_string).collect()
}

/// The number that the digits of `front` and then those of `back` spell.
fn joined(front: u32, back: u32) -> u32 {
    let back_digits = back.max(1).ilog10() + 1;
    front * 10_u32.pow(back_digits) + back
}

/// The order is hard where one number begins another, as 12 does 121, so few digits are used.
pub fn generate(dice: &mut Dice) -> String {
    let count = dice.size(1..=100_000);
    let two_digits = dice.word(2, "0123456789");
    let digits = dice.pick(&[&two_digits, &two_digits, &two_digits, "01", "0123456789", "0"]);
    let thousand_percent = dice.pick(&[0, 0, 20]);
    let mut numbers: Vec<u32> = Vec::new();
    for _ in 0..count {
        if dice.percent(thousand_percent) {
            numbers.push(1000);
        } else {
            let length = dice.roll(1..=3);
            numbers.push(dice.word(length, digits).parse().expect("the word has only digits"));
        }
    }
    arguments![numbers]
}

//! Dynamic programming over the digits, from the last. A digit is cleared by going down to 0, or by
//! going up to 10, which carries 1 into the next digit. The fewest presses are kept for both.
//!
//! O(log storey).

use crate::toolbox::{arguments, Dice};

pub fn solution(mut storey: u32) -> u32 {
    let mut without_carry = 0;
    // Before the first digit, a carry is one press of +1.
    let mut with_carry = 1;
    while storey > 0 {
        let digit = storey % 10;
        let down = u32::min(without_carry + digit, with_carry + digit + 1);
        let up = u32::min(without_carry + 10 - digit, with_carry + 9 - digit);
        without_carry = down;
        with_carry = up;
        storey /= 10;
    }
    // A carry out of the highest digit takes one more press.
    without_carry.min(with_carry + 1)
}

/// The choice is hard at a 5, and where a carry turns a 4 into 5 or a 9 into 10.
pub fn generate(dice: &mut Dice) -> String {
    let length = dice.size(1..=8);
    let digits = dice.pick(&["0123456789", "0123456789", "456", "04569"]);
    let storey: u32 = dice.word(length, digits).parse().expect("the word has only digits");
    arguments![storey.max(1)]
}

pub fn worst_cases() -> Vec<(&'static str, String)> {
    vec![("top-storey", arguments![100_000_000]), ("all-nines", arguments![99_999_999])]
}

//! The numbers are taken in one at a time. The least common multiple of two numbers is their
//! product over their greatest common divisor, which Euclid's algorithm finds.
//!
//! O(n log m), for n numbers up to m.

use crate::toolbox::{arguments, Dice};

/// Any multiple up to this one can be multiplied by one more number within a 32-bit `int`.
const GREATEST_ANSWER: u128 = i32::MAX as u128 / 100;

pub fn solution(arr: Vec<u32>) -> u32 {
    least_common_multiple(&arr) as u32
}

/// The result is wide enough for any fifteen numbers up to 100, so the promise can use it too.
fn least_common_multiple(numbers: &[u32]) -> u128 {
    let mut multiple = 1;
    for &number in numbers {
        let number = u128::from(number);
        multiple *= number / greatest_common_divisor(multiple, number);
    }
    multiple
}

fn greatest_common_divisor(mut one: u128, mut other: u128) -> u128 {
    while other != 0 {
        (one, other) = (other, one % other);
    }
    one
}

pub fn promise(arr: Vec<u32>) -> Result<(), String> {
    if least_common_multiple(&arr) > GREATEST_ANSWER {
        return Err("the least common multiple is too great".into());
    }
    Ok(())
}

/// A number is drawn again if it takes the answer too high, so long lists share many factors.
pub fn generate(dice: &mut Dice) -> String {
    let count = dice.size(1..=15);
    let greatest_number = dice.pick(&[10, 30, 100, 100]);
    let greatest_answer = dice.pick(&[1000, 10_000, 100_000, GREATEST_ANSWER]);
    let mut arr = Vec::new();
    while arr.len() < count {
        arr.push(dice.roll(1..=greatest_number) as u32);
        if least_common_multiple(&arr) > greatest_answer {
            arr.pop();
        }
    }
    arguments![arr]
}

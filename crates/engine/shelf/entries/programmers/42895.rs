//! Dynamic programming over how many times the digit is used. An expression is either the digit
//! written so many times in a row, or two shorter expressions joined by an operator. So the values
//! for each count come from the values for each way to split that count in two.
//!
//! O(p), for the p pairs of values that use at most eight digits together.

use std::collections::HashSet;

use crate::toolbox::{arguments, Dice};

const MOST_USES: usize = 8;

type Division = fn(i32, i32) -> i32;

pub fn solution(digit: i32, number: i32) -> i32 {
    fewest_uses(digit, number, divide_towards_zero)
}

fn fewest_uses(digit: i32, number: i32, divide: Division) -> i32 {
    let mut values_with = vec![HashSet::new()];
    let mut repeated_digit = 0;
    for uses in 1..=MOST_USES {
        repeated_digit = repeated_digit * 10 + digit;
        let mut values = HashSet::from([repeated_digit]);
        for left_uses in 1..uses {
            for &left in &values_with[left_uses] {
                for &right in &values_with[uses - left_uses] {
                    values.extend([left + right, left - right, left * right]);
                    if right != 0 {
                        values.insert(divide(left, right));
                    }
                }
            }
        }
        if values.contains(&number) {
            return uses as i32;
        }
        values_with.push(values);
    }
    -1
}

fn divide_towards_zero(dividend: i32, divisor: i32) -> i32 {
    dividend / divisor
}

fn divide_downwards(dividend: i32, divisor: i32) -> i32 {
    (f64::from(dividend) / f64::from(divisor)).floor() as i32
}

/// Java rounds a negative quotient towards zero and Python rounds it down. The statement allows
/// either, so the answer must not depend on it.
pub fn promise(digit: i32, number: i32) -> Result<(), String> {
    if solution(digit, number) != fewest_uses(digit, number, divide_downwards) {
        return Err("the answer depends on how a negative quotient is rounded".into());
    }
    Ok(())
}

/// Small numbers are favoured, because most large ones cannot be written at all.
pub fn generate(dice: &mut Dice) -> String {
    loop {
        let digit = dice.roll(1..=9) as i32;
        let greatest = dice.pick(&[12, 120, 120, 1200, 1200, 32_000]);
        let number = dice.roll(1..=greatest) as i32;
        if promise(digit, number).is_ok() {
            return arguments![digit, number];
        }
    }
}

/// Each of these is best written with the digit several times in a row.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    vec![
        ("five-in-a-row", arguments![2, 22_222]),
        ("row-over-digit", arguments![9, 11_111]),
        ("product-of-rows", arguments![1, 12_321]),
    ]
}

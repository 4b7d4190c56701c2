//! Sorting, then two pointers for each choice of the smallest value. The other two start at the
//! ends of what follows it. A negative sum can only be improved by raising the lower one, and a
//! positive sum by lowering the upper one. Three values can add up to more than 32 bits hold.
//!
//! O(n²).

use crate::toolbox::{spaced, Input, Output};

pub fn solve(input: &mut Input) -> String {
    let count = input.read();
    let mut values: Vec<i64> = input.list(count);
    values.sort_unstable();

    let mut best = [0; 3];
    let mut best_distance = i64::MAX;
    for first in 0..count {
        let mut left = first + 1;
        let mut right = count - 1;
        while left < right {
            let sum = values[first] + values[left] + values[right];
            if sum.abs() < best_distance {
                best_distance = sum.abs();
                best = [values[first], values[left], values[right]];
            }
            if sum < 0 {
                left += 1;
            } else {
                right -= 1;
            }
        }
    }
    spaced(best)
}

/// Any three of the values, in rising order, are right if no sum is closer to zero.
pub fn check(input: &mut Input, answer: &mut Input, output: &mut Output) -> Result<(), String> {
    let count = input.read();
    let values: Vec<i64> = input.list(count);
    let best: i64 = answer.list::<i64>(3).iter().sum();

    let mut sum = 0;
    let mut last = i64::MIN;
    for what in ["the first value", "the second value", "the third value"] {
        let value = output.number(what, -1_000_000_000..=1_000_000_000)?;
        if !values.contains(&value) {
            return Err(format!("{value} is not in the input"));
        }
        if value <= last {
            return Err(format!("{value} comes after {last}, so the values do not increase"));
        }
        sum += value;
        last = value;
    }
    if sum.abs() > best.abs() {
        return Err(format!("the values add up to {sum}, but a sum of {best} is possible"));
    }
    Ok(())
}

//! Sorting, then two pointers from both ends. If the ends add up to less than zero, any other
//! partner for the smaller one is further from zero still, so it is done with. Otherwise the same
//! holds for the larger one.
//!
//! O(n log n).

use crate::toolbox::{Input, Output};

pub fn solve(input: &mut Input) -> String {
    let count = input.read();
    let mut values: Vec<i64> = input.list(count);
    values.sort_unstable();

    let mut left = 0;
    let mut right = count - 1;
    let mut best = (values[left], values[right]);
    while left < right {
        let sum = values[left] + values[right];
        if sum.abs() < (best.0 + best.1).abs() {
            best = (values[left], values[right]);
        }
        if sum < 0 {
            left += 1;
        } else {
            right -= 1;
        }
    }
    format!("{} {}", best.0, best.1)
}

/// Any two of the values, in rising order, are right if no sum is closer to zero.
pub fn check(input: &mut Input, answer: &mut Input, output: &mut Output) -> Result<(), String> {
    let count = input.read();
    let values: Vec<i64> = input.list(count);
    let best = answer.read::<i64>() + answer.read::<i64>();

    let first = output.number("the first value", -1_000_000_000..=1_000_000_000)?;
    let second = output.number("the second value", -1_000_000_000..=1_000_000_000)?;
    for value in [first, second] {
        if !values.contains(&value) {
            return Err(format!("{value} is not in the input"));
        }
    }
    if second <= first {
        return Err(format!("{second} comes after {first}, so the values do not increase"));
    }
    let sum = first + second;
    if sum.abs() > best.abs() {
        return Err(format!("the values add up to {sum}, but a sum of {best} is possible"));
    }
    Ok(())
}

//! Greedy. The numbers before the first minus are added wherever the brackets go. Every later
//! number can be subtracted, by a bracket that opens after each minus and closes before the next.
//!
//! O(n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> i64 {
    let mut total = 0;
    for (index, group) in input.word().split('-').enumerate() {
        if index == 0 {
            total += sum_of(group);
        } else {
            total -= sum_of(group);
        }
    }
    total
}

fn sum_of(group: &str) -> i64 {
    let mut sum = 0;
    for digits in group.split('+') {
        let number: i64 = digits.parse().expect("a number stands between any two signs");
        sum += number;
    }
    sum
}

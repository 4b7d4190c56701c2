//! Two pointers. A window takes in one number after another, and gives up its first for as long as
//! its sum reaches the target. A start that has reached the target once can only give longer runs
//! later, so neither end ever moves back.
//!
//! O(n).

use crate::toolbox::{spaced, Input};

pub fn solve(input: &mut Input) -> usize {
    let count = input.read();
    let target: u64 = input.read();
    let numbers: Vec<u64> = input.list(count);

    let mut shortest = usize::MAX;
    let mut sum = 0;
    let mut first = 0;
    for last in 0..count {
        sum += numbers[last];
        while sum >= target {
            shortest = shortest.min(last - first + 1);
            sum -= numbers[first];
            first += 1;
        }
    }
    if shortest == usize::MAX {
        return 0;
    }
    shortest
}

/// Only the whole sequence reaches the target, and a loop that ends one step early misses it.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    vec![
        ("whole-sequence-small", format!("10 55\n{}\n", spaced(1..=10))),
        ("whole-sequence", format!("99999 99999\n{}\n", spaced(vec![1; 99_999]))),
    ]
}

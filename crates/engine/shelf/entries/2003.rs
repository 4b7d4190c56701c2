//! Two pointers. The numbers are positive, so each end has at most one start that gives the target,
//! and that start never moves back. The window grows at its end, and shrinks at its start while its
//! sum is too large.
//!
//! O(n).

use crate::toolbox::{spaced, Input};

pub fn solve(input: &mut Input) -> u32 {
    let count = input.read();
    let target: u64 = input.read();
    let numbers: Vec<u64> = input.list(count);

    let mut ways = 0;
    let mut start = 0;
    let mut sum = 0;
    for &number in &numbers {
        sum += number;
        while sum > target {
            sum -= numbers[start];
            start += 1;
        }
        if sum == target {
            ways += 1;
        }
    }
    ways
}

/// A long random list seldom hits the target at all. Here thousands of long windows do.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let numbers = spaced((0..10_000).map(|index| 30_000 - index % 2));
    vec![("many-long-windows", format!("10000 149997500\n{numbers}\n"))]
}

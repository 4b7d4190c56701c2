//! A monotonic stack. It holds the positions that still wait for a greater number, and their
//! numbers never rise towards its top. So a new number answers those at the top that are smaller.
//!
//! O(n), since each position is pushed once and popped at most once.

use crate::toolbox::arguments;

pub fn solution(numbers: Vec<i32>) -> Vec<i32> {
    let mut next_greater = vec![-1; numbers.len()];
    let mut waiting: Vec<usize> = Vec::new();
    for (position, &number) in numbers.iter().enumerate() {
        while let Some(earlier) = waiting.pop_if(|earlier| numbers[*earlier] < number) {
            next_greater[earlier] = number;
        }
        waiting.push(position);
    }
    next_greater
}

pub fn worst_cases() -> Vec<(&'static str, String)> {
    // A search forward from each position goes all the way to the end.
    let mut numbers: Vec<i32> = (1..1_000_000).rev().collect();
    numbers.push(1_000_000);
    vec![("greatest-comes-last", arguments![numbers])]
}

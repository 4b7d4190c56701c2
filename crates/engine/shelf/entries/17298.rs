//! A monotonic stack. It holds the positions that still wait for a greater number, and their
//! numbers never rise from the bottom to the top. So a new number is the answer for a run of
//! positions at the top, and for no others.
//!
//! O(n), since each position is pushed once and popped at most once.

use crate::toolbox::{spaced, Input};

pub fn solve(input: &mut Input) -> String {
    let count = input.read();
    let numbers: Vec<i32> = input.list(count);

    let mut next_greater = vec![-1; count];
    let mut waiting: Vec<usize> = Vec::new();
    for (position, &number) in numbers.iter().enumerate() {
        while let Some(&top) = waiting.last() {
            if numbers[top] >= number {
                break;
            }
            next_greater[top] = number;
            waiting.pop();
        }
        waiting.push(position);
    }
    spaced(next_greater)
}

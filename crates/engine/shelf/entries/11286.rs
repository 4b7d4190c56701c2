//! A binary heap of pairs: the absolute value, then the number itself. Pairs compare by their first
//! part and then by their second, so of two numbers with the same absolute value the negative one
//! comes out first. `Reverse` makes Rust's heap give its least item rather than its greatest.
//!
//! O(n log n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let operation_count: usize = input.read();
    let mut heap = BinaryHeap::new();
    let mut answers = Vec::new();
    for _ in 0..operation_count {
        let number: i32 = input.read();
        if number != 0 {
            heap.push(Reverse((number.abs(), number)));
        } else if let Some(Reverse((_, nearest_zero))) = heap.pop() {
            answers.push(nearest_zero);
        } else {
            answers.push(0);
        }
    }
    lines(answers)
}

/// Random numbers are hardly ever 0, so they seldom take anything out of the heap.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let with_count = |numbers: Vec<i64>| format!("{}\n{}\n", numbers.len(), lines(&numbers));
    let scattered = |step: i64| step * 7919 % 20_011 - 10_000;
    let fill_then_drain = |step| if step < 50_000 { scattered(step) } else { 0 };
    let in_turns = |step| if step % 3 == 2 { 0 } else { scattered(step) };
    let limit = i64::from(i32::MAX);
    vec![
        ("ties-of-sign", with_count(vec![2, -2, -1, 1, 2, -2, 0, 0, 0, 1, -1, 0, 0, 0, 0, 0, 0])),
        ("extremes", with_count(vec![limit, -limit, limit - 1, 1 - limit, -1, 0, 0, 0, 0, 0])),
        ("fill-then-drain", with_count((0..100_000).map(fill_then_drain).collect())),
        ("in-turns", with_count((0..100_000).map(in_turns).collect())),
    ]
}

//! Sorting and binary search. In a sorted list, one look at the middle tells which half could hold
//! a number, so each query takes about log n looks.
//!
//! O((n + m) log n), for n numbers and m queries.

use std::cmp::Ordering;

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let count = input.read();
    let mut numbers: Vec<i32> = input.list(count);
    numbers.sort_unstable();

    let query_count: usize = input.read();
    let mut answers = Vec::new();
    for _ in 0..query_count {
        let wanted = input.read();
        answers.push(if contains(&numbers, wanted) { 1 } else { 0 });
    }
    lines(answers)
}

fn contains(mut sorted: &[i32], wanted: i32) -> bool {
    while !sorted.is_empty() {
        let middle = sorted.len() / 2;
        match wanted.cmp(&sorted[middle]) {
            Ordering::Less => sorted = &sorted[..middle],
            Ordering::Equal => return true,
            Ordering::Greater => sorted = &sorted[middle + 1..],
        }
    }
    false
}

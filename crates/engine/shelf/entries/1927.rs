//! A binary heap. It keeps every parent no greater than its children, so the least number is at
//! the root, and a change is repaired along one path of the tree. The standard heap puts the
//! greatest first, and `Reverse` turns that order round.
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
        let number: u32 = input.read();
        if number > 0 {
            heap.push(Reverse(number));
        } else if let Some(Reverse(least)) = heap.pop() {
            answers.push(least);
        } else {
            answers.push(0);
        }
    }
    lines(answers)
}

/// Generated inputs seldom take many different numbers out of a deep heap, which is where a slow
/// search for the least, or a mistake in sifting down, shows.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    vec![("fill-and-empty-small", fill_and_empty(20)), ("fill-and-empty", fill_and_empty(50_000))]
}

fn fill_and_empty(size: usize) -> String {
    let scattered = (1..=size).map(|index| index * index * 7_919 % 1_000_003);
    format!("{}\n{}\n{}", 2 * size, lines(scattered), "0\n".repeat(size))
}

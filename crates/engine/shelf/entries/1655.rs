//! Two heaps. A max-heap holds the lower half of the numbers and a min-heap the upper half. The
//! lower half gets the odd one out, so its top is always the median, or the smaller of two.
//!
//! O(n log n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let count: usize = input.read();
    let mut lower = BinaryHeap::new();
    let mut upper = BinaryHeap::new();
    let mut medians = Vec::new();
    for _ in 0..count {
        let number: i32 = input.read();
        if lower.peek().is_some_and(|&median| number > median) {
            upper.push(Reverse(number));
        } else {
            lower.push(number);
        }

        if lower.len() > upper.len() + 1 {
            let greatest = lower.pop().expect("the larger half has a number");
            upper.push(Reverse(greatest));
        } else if upper.len() > lower.len() {
            let Reverse(least) = upper.pop().expect("the larger half has a number");
            lower.push(least);
        }
        medians.push(*lower.peek().expect("the lower half has the median"));
    }
    lines(medians)
}

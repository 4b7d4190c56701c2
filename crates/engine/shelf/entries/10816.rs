//! Sorting and two binary searches. In sorted order the copies of a number lie side by side. One
//! search finds where they start (the lower bound) and another where they end (the upper bound), so
//! they are counted without a walk over them.
//!
//! O((n + m) log n), for n cards and m queries.

use crate::toolbox::{spaced, Input};

pub fn solve(input: &mut Input) -> String {
    let card_count = input.read();
    let mut cards: Vec<i32> = input.list(card_count);
    cards.sort_unstable();

    let query_count: usize = input.read();
    let mut answers = Vec::new();
    for _ in 0..query_count {
        let number: i32 = input.read();
        let lower_bound = cards.partition_point(|&card| card < number);
        let upper_bound = cards.partition_point(|&card| card <= number);
        answers.push(upper_bound - lower_bound);
    }
    spaced(answers)
}

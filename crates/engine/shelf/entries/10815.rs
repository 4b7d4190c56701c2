//! Sorting and binary search. Once the cards are in order, one comparison with the middle card
//! rules out half of them, so a number is found or ruled out in about twenty steps.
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
        let number = input.read();
        let is_held = cards.binary_search(&number).is_ok();
        answers.push(u8::from(is_held));
    }
    spaced(answers)
}

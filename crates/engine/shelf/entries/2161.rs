//! Simulation with a queue, whose front is the top of the pile. The card that remains is printed
//! after the discarded ones, so it can simply be discarded too.
//!
//! O(n).

use std::collections::VecDeque;

use crate::toolbox::{spaced, Input};

pub fn solve(input: &mut Input) -> String {
    let card_count: u32 = input.read();
    let mut pile = VecDeque::from_iter(1..=card_count);
    let mut discarded = Vec::new();
    while let Some(card) = pile.pop_front() {
        discarded.push(card);
        if let Some(moved) = pile.pop_front() {
            pile.push_back(moved);
        }
    }
    spaced(discarded)
}

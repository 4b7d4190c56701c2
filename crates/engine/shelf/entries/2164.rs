//! Simulation with a queue, whose front is the top of the pile. A queue gives up its front in
//! constant time, where an array would shift every other card.
//!
//! O(n).

use std::collections::VecDeque;

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let card_count: u32 = input.read();
    let mut pile = VecDeque::from_iter(1..=card_count);
    while pile.len() > 1 {
        pile.pop_front();
        pile.rotate_left(1);
    }
    pile[0]
}

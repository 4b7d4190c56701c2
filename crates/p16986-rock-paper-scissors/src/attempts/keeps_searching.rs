//! Right, but a win only sets a flag: the loop still goes through every order.

use studylog_kit::{next_permutation, trace};

use crate::input::Match;
use crate::plain::player_one_wins;

pub fn solve(rules: &Match) -> i32 {
    try_orders(rules, player_one_wins)
}

// ANCHOR: orders
pub fn try_orders(rules: &Match, wins_with: impl Fn(&Match, &[usize]) -> bool) -> i32 {
    let mut order: Vec<usize> = (0..rules.gestures()).collect();
    let mut has_won = false;
    loop {
        trace!(Ordered); // ANCHOR: trace
        has_won = has_won || wins_with(rules, &order);
        if !next_permutation(&mut order) {
            return i32::from(has_won);
        }
    }
}
// ANCHOR_END: orders

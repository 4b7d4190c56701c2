//! Right, but a win only sets a flag: the loop still goes through every order.

use studylog_kit::{next_permutation, trace};

use crate::input::Match;
use crate::plain::player_one_wins;

// ANCHOR: orders
pub fn solve(rules: &Match) -> i32 {
    let mut order: Vec<usize> = (0..rules.gestures()).collect();
    let mut answer = 0;
    loop {
        trace!(Ordered); // ANCHOR: trace
        if answer == 0 && player_one_wins(rules, &order) {
            answer = 1;
        }
        if !next_permutation(&mut order) {
            return answer;
        }
    }
}
// ANCHOR_END: orders

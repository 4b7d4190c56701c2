//! Breadth-first search over the squares. A roll and the link that it lands on are one move.

use std::collections::VecDeque;

use studylog_kit::trace;

use crate::input::{Board, GOAL};

/// The fewest rolls from square 1 to the goal. At most six moves from each of 100 squares.
// ANCHOR: solve
pub fn solve(board: &Board) -> i32 {
    let leads_to = board.leads_to();
    search(|_square, landing| Some(leads_to[landing]))
}
// ANCHOR_END: solve

// ANCHOR: search
/// `after` says where a roll from one square to another leaves the piece, if it may be made.
pub fn search(after: impl Fn(usize, usize) -> Option<usize>) -> i32 {
    let mut seen = [false; GOAL + 1];
    seen[1] = true;
    let mut todo = VecDeque::from([(1, 0)]);
    while let Some((square, rolls)) = todo.pop_front() {
        if square == GOAL {
            return rolls;
        }
        for landing in square + 1..=GOAL.min(square + 6) {
            if let Some(next) = after(square, landing).filter(|&next| !seen[next]) {
                seen[next] = true;
                trace!(Rolled { square, landing, next, rolls: rolls + 1 }); // ANCHOR: trace
                todo.push_back((next, rolls + 1));
            }
        }
    }
    -1
}
// ANCHOR_END: search

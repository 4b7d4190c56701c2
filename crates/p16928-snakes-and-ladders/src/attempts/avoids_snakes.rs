//! Going down looks as if it could never help, so no roll may land on a snake.

use std::collections::VecDeque;

use studylog_kit::trace;

use crate::input::{Board, GOAL};

// ANCHOR: solve
pub fn solve(board: &Board) -> i32 {
    let leads_to = board.leads_to();
    let mut seen = [false; GOAL + 1];
    seen[1] = true;
    let mut todo = VecDeque::from([(1, 0)]);
    while let Some((square, rolls)) = todo.pop_front() {
        if square == GOAL {
            return rolls;
        }
        for die in 1..=6 {
            let landing = square + die;
            if landing > GOAL {
                break;
            }
            let next = leads_to[landing];
            if next < landing {
                trace!(Avoided(landing, rolls + 1)); // ANCHOR: trace
                continue; // A snake only leads backwards.
            }
            if !seen[next] {
                seen[next] = true;
                trace!(Rolled(square, landing, rolls + 1)); // ANCHOR: trace
                todo.push_back((next, rolls + 1));
            }
        }
    }
    -1
}
// ANCHOR_END: solve

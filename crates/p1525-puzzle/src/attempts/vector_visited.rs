//! The right search, with the boards seen kept in a list.

use std::collections::VecDeque;

use studylog_kit::trace;
use studylog_problem::{Budget, OutOfSteps};

use crate::input::Board;
use crate::plain::beside;

/// A step is one comparison. Compiled code makes about this many in the one second allowed.
pub const BUDGET: u64 = 450_000_000;

pub fn solve(&start: &Board, budget: &mut Budget) -> Result<i32, OutOfSteps> {
    // ANCHOR: search
    let mut seen = vec![start];
    let mut todo = VecDeque::from([(start, 0)]);
    while let Some((board, slides)) = todo.pop_front() {
        trace!(Took(board, seen.len())); // ANCHOR: trace
        if board == Board::SOLVED {
            return Ok(slides);
        }
        for place in beside(board.gap()) {
            let next = board.slide(place);
            let mut is_new = true;
            for &old in &seen {
                budget.step()?;
                if old == next {
                    is_new = false;
                }
            }
            trace!(Compared(seen.len())); // ANCHOR: trace
            if is_new {
                trace!(Reached(board, next)); // ANCHOR: trace
                seen.push(next);
                todo.push_back((next, slides + 1));
            }
        }
    }
    // ANCHOR_END: search
    Ok(-1)
}

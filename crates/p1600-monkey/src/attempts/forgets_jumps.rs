//! The queue knows how many jumps are left, but `seen` does not.

use std::collections::VecDeque;

use studylog_kit::trace;

use crate::input::Trip;
use crate::plain::KNIGHT;

// ANCHOR: solve
pub fn solve(trip: &Trip) -> i32 {
    let blocks = &trip.blocks;
    let mut seen = blocks.same_size(false);
    seen[(0, 0)] = true;
    // Each entry is a cell, the jumps left, and the moves made.
    let mut todo = VecDeque::from([((0, 0), trip.jumps, 0)]);
    while let Some((cell, left, moves)) = todo.pop_front() {
        trace!(Took(cell, left, moves)); // ANCHOR: trace
        if cell == blocks.last_cell() {
            return moves;
        }
        for next in blocks.neighbours(cell) {
            trace!(Tried(next, left)); // ANCHOR: trace
            if !blocks[next] && !seen[next] {
                seen[next] = true;
                trace!(Queued(next, left)); // ANCHOR: trace
                todo.push_back((next, left, moves + 1));
            }
        }
        if left > 0 {
            for next in blocks.reachable(cell, &KNIGHT) {
                if !blocks[next] && !seen[next] {
                    seen[next] = true;
                    trace!(Queued(next, left - 1)); // ANCHOR: trace
                    todo.push_back((next, left - 1, moves + 1));
                }
            }
        }
    }
    -1
}
// ANCHOR_END: solve

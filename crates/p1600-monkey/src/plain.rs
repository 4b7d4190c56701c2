//! Breadth-first search over one layer of the map for each number of jumps left.

use std::collections::VecDeque;

use studylog_kit::trace;

use crate::input::Trip;

pub const KNIGHT: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// The fewest moves to the bottom right, or -1. O(jumps × rows × columns).
// ANCHOR: solve
pub fn solve(trip: &Trip) -> i32 {
    let blocks = &trip.blocks;
    // ANCHOR: search
    let mut seen = vec![blocks.same_size(false); trip.jumps + 1];
    seen[trip.jumps][(0, 0)] = true;
    // Each entry is a cell, the jumps left, and the moves made.
    let mut todo = VecDeque::from([((0, 0), trip.jumps, 0)]);
    while let Some((cell, left, moves)) = todo.pop_front() {
        trace!(Took(cell, left, moves)); // ANCHOR: trace
        trace!(Waiting(todo.len() + 1)); // ANCHOR: trace
        if cell == blocks.last_cell() {
            return moves;
        }
        for next in blocks.neighbours(cell) {
            trace!(Tried(next, left)); // ANCHOR: trace
            if !blocks[next] && !seen[left][next] {
                seen[left][next] = true;
                trace!(Queued(next, left)); // ANCHOR: trace
                todo.push_back((next, left, moves + 1));
            }
        }
        if left > 0 {
            for next in blocks.reachable(cell, &KNIGHT) {
                if !blocks[next] && !seen[left - 1][next] {
                    seen[left - 1][next] = true;
                    trace!(Queued(next, left - 1)); // ANCHOR: trace
                    todo.push_back((next, left - 1, moves + 1));
                }
            }
        }
    }
    // ANCHOR_END: search
    -1
}
// ANCHOR_END: solve

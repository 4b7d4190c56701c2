//! Breadth-first search over one layer of the map for each number of jumps left.

use std::collections::VecDeque;

use studylog_kit::trace;

use crate::input::Trip;

pub const KNIGHT: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

// ANCHOR: solve
/// The fewest moves to the bottom right, or -1. O(jumps × rows × columns).
pub fn solve(&Trip { jumps, ref blocks }: &Trip) -> i32 {
    let mut seen = vec![blocks.same_size(false); jumps + 1];
    seen[jumps][(0, 0)] = true;
    let mut todo = VecDeque::from([((0, 0), jumps, 0)]);
    while let Some((cell, left, moves)) = todo.pop_front() {
        trace!(Took(cell, left, moves)); // ANCHOR: trace
        if cell == blocks.last_cell() {
            return moves;
        }
        let steps = blocks.neighbours(cell).map(|next| (next, left));
        let leaps = blocks.reachable(cell, &KNIGHT).filter(|_| left > 0);
        for (next, left) in steps.chain(leaps.map(|next| (next, left - 1))) {
            trace!(Tried(next, left)); // ANCHOR: trace
            if !blocks[next] && !seen[left][next] {
                seen[left][next] = true;
                trace!(Queued(next, left)); // ANCHOR: trace
                todo.push_back((next, left, moves + 1));
            }
        }
    }
    -1
}
// ANCHOR_END: solve

//! The queue knows whether a wall was broken, but `seen` does not.

use std::collections::VecDeque;

use studylog_kit::trace;

use crate::input::Map;

// ANCHOR: solve
/// The number of cells on the shortest walk, or -1. O(rows × columns).
pub fn solve(Map { walls }: &Map) -> i32 {
    let mut seen = walls.same_size(false);
    seen[(0, 0)] = true;
    // Each entry is a cell, the walls broken on the way to it, and the length of the walk.
    let mut todo = VecDeque::from([((0, 0), 0, 1)]);
    while let Some((cell, broken, length)) = todo.pop_front() {
        trace!(Took(cell, broken, length)); // ANCHOR: trace
        if cell == walls.last_cell() {
            return length;
        }
        for next in walls.neighbours(cell) {
            let broken = if walls[next] { broken + 1 } else { broken };
            trace!(Tried(next, broken)); // ANCHOR: trace
            if broken <= 1 && !seen[next] {
                seen[next] = true;
                trace!(Queued(next, broken)); // ANCHOR: trace
                todo.push_back((next, broken, length + 1));
            }
        }
    }
    -1
}
// ANCHOR_END: solve

//! `first-meeting`, with a search that runs to its end.

use studylog_kit::trace;

use crate::attempts::first_meeting::{number_the_islands, SEA};
use crate::input::Map;

// ANCHOR: solve
pub fn solve(Map { land }: &Map) -> i32 {
    // Each land cell is owned by its island, and is in the queue.
    let (mut owners, mut todo) = number_the_islands(land);
    let mut distances = land.same_size(0);
    let mut best = i32::MAX;
    while let Some(cell) = todo.pop_front() {
        for next in land.neighbours(cell) {
            if owners[next] == SEA {
                trace!(Grew(cell, next)); // ANCHOR: trace
                owners[next] = owners[cell];
                distances[next] = distances[cell] + 1;
                todo.push_back(next);
            } else if owners[next] != owners[cell] {
                trace!(Touched(cell, next)); // ANCHOR: trace
                best = best.min(distances[cell] + distances[next]);
            }
        }
    }
    best
}
// ANCHOR_END: solve

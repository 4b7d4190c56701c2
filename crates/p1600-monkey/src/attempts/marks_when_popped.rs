//! A cell is marked when it leaves the queue. Until then, it can join again and again.

use std::collections::VecDeque;

use studylog_kit::trace;
use studylog_problem::{MemoryLimit, OutOfMemory};

use crate::input::Trip;
use crate::plain::KNIGHT;

// ANCHOR: solve
pub fn solve(trip: &Trip, memory: &MemoryLimit) -> Result<i32, OutOfMemory> {
    let blocks = &trip.blocks;
    // ANCHOR: search
    let mut seen = vec![blocks.same_size(false); trip.jumps + 1];
    // Each entry is a cell, the jumps left, and the moves made.
    let mut todo = VecDeque::from([((0, 0), trip.jumps, 0)]);
    while let Some((cell, left, moves)) = todo.pop_front() {
        trace!(Waiting(todo.len() + 1)); // ANCHOR: trace
        seen[left][cell] = true;
        memory.check(&todo)?;
        if cell == blocks.last_cell() {
            return Ok(moves);
        }
        for next in blocks.neighbours(cell) {
            if !blocks[next] && !seen[left][next] {
                todo.push_back((next, left, moves + 1));
            }
        }
        if left > 0 {
            for next in blocks.reachable(cell, &KNIGHT) {
                if !blocks[next] && !seen[left - 1][next] {
                    todo.push_back((next, left - 1, moves + 1));
                }
            }
        }
    }
    // ANCHOR_END: search
    Ok(-1)
}
// ANCHOR_END: solve

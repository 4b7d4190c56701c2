//! All islands grow at once, and the first two that touch give the answer.

use std::collections::VecDeque;

use studylog_kit::{trace, Cell, Grid};

use crate::input::Map;

pub const SEA: u32 = 0;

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
        if best != i32::MAX {
            break;
        }
    }
    best
}
// ANCHOR_END: solve

/// The number of each cell's island, from 1, and all the land cells, island after island.
pub fn number_the_islands(land: &Grid<bool>) -> (Grid<u32>, VecDeque<Cell>) {
    let mut owners = land.same_size(SEA);
    let mut all_land = VecDeque::new();
    let mut island = 0;
    for start in land.cells() {
        if !land[start] || owners[start] != SEA {
            continue;
        }
        island += 1;
        owners[start] = island;
        let mut todo = VecDeque::from([start]);
        while let Some(cell) = todo.pop_front() {
            all_land.push_back(cell);
            for next in land.neighbours(cell) {
                if land[next] && owners[next] == SEA {
                    owners[next] = island;
                    todo.push_back(next);
                }
            }
        }
    }
    (owners, all_land)
}

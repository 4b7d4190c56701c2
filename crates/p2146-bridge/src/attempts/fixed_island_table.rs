//! The posts' program: label the islands, then search outwards from each one.

use std::collections::VecDeque;

use studylog_kit::{trace, Cell, Grid};

use crate::input::Map;

// ANCHOR: program
/// Each island gets a label, counting down from here. Sea is 0.
pub const FIRST_LABEL: i32 = 987_654_321;

// ANCHOR: solve
pub fn solve(Map { land }: &Map) -> i32 {
    let mut table = [0; 100];
    let mut painted = land.same_size(false);
    let mut labels = land.same_size(0);
    let mut islands = 0;
    for cell in land.cells() {
        if land[cell] && labels[cell] == 0 {
            let label = FIRST_LABEL - islands;
            flood(land, &mut painted, &mut labels, cell, label);
            table[islands as usize] = label;
            islands += 1;
        }
    }
    shortest_bridge(&labels, islands)
}
// ANCHOR_END: solve

/// Gives `label` to `start`, and to all the land that is joined to it.
pub fn flood(
    land: &Grid<bool>,
    painted: &mut Grid<bool>,
    labels: &mut Grid<i32>,
    start: Cell,
    label: i32,
) {
    painted[start] = true;
    labels[start] = label;
    trace!(Painted(start)); // ANCHOR: trace
    let mut todo = VecDeque::from([start]);
    while let Some(cell) = todo.pop_front() {
        for next in land.neighbours(cell) {
            if land[next] && labels[next] == 0 && !painted[next] {
                painted[next] = true;
                labels[next] = label;
                trace!(Painted(next)); // ANCHOR: trace
                todo.push_back(next);
            }
        }
    }
}
// ANCHOR_END: program

// ANCHOR: bridge
pub fn shortest_bridge(labels: &Grid<i32>, islands: i32) -> i32 {
    let bridges = (0..islands).filter_map(|island| bridge_from(labels, FIRST_LABEL - island));
    bridges.min().unwrap_or(0)
}

/// Searches outwards from all of one island at once, until it touches another label.
fn bridge_from(labels: &Grid<i32>, own: i32) -> Option<i32> {
    let mut seen = labels.same_size(false);
    let mut todo = VecDeque::new();
    for (place, &label) in labels.cell_values().iter().enumerate() {
        if label == own {
            let cell = (place / labels.cols(), place % labels.cols());
            todo.push_back((cell, 0));
        }
    }
    while let Some((cell, length)) = todo.pop_front() {
        for next in labels.neighbours(cell) {
            if labels[next] > 0 && labels[next] != own {
                trace!(Met(cell, next, length)); // ANCHOR: trace
                return Some(length);
            }
            if labels[next] == 0 && !seen[next] {
                seen[next] = true;
                todo.push_back((next, length + 1));
            }
        }
    }
    None
}
// ANCHOR_END: bridge

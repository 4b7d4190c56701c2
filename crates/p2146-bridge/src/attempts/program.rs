//! The posts' program. Its three arrays are behind a trait, so that it can run on either memory.

use std::collections::VecDeque;

use studylog_kit::{trace, Cell, Grid};

use crate::input::Map;

// ANCHOR: globals
/// Labels count down from here. Sea is 0.
const FIRST_LABEL: i32 = 987_654_321;

pub trait Globals {
    fn label(&self, cell: Cell) -> i32;
    fn is_painted(&self, cell: Cell) -> bool;
    fn paint(&mut self, cell: Cell, label: i32);
    /// Writes one entry of the island table. Nothing ever reads it.
    fn list_island(&mut self, island: usize, label: i32);
}
// ANCHOR_END: globals

// ANCHOR: solve
pub fn solve(Map { land }: &Map, mut globals: impl Globals) -> i32 {
    let mut islands = 0;
    for cell in land.cells() {
        if land[cell] && globals.label(cell) <= 0 {
            let label = FIRST_LABEL - islands;
            flood(land, &mut globals, cell, label);
            globals.list_island(islands as usize, label);
            trace!(Listed); // ANCHOR: trace
            islands += 1;
        }
    }
    let labels = Grid::from_fn(land.rows(), land.cols(), |cell| globals.label(cell));
    let bridges = (0..islands).filter_map(|island| bridge_from(&labels, FIRST_LABEL - island));
    bridges.min().unwrap_or(0)
}
// ANCHOR_END: solve

// ANCHOR: flood
fn flood(land: &Grid<bool>, globals: &mut impl Globals, start: Cell, label: i32) {
    globals.paint(start, label);
    let mut todo = VecDeque::from([start]);
    while let Some(cell) = todo.pop_front() {
        trace!(Painted(cell)); // ANCHOR: trace
        for next in land.neighbours(cell) {
            if land[next] && globals.label(next) == 0 && !globals.is_painted(next) {
                globals.paint(next, label);
                todo.push_back(next);
            }
        }
    }
}
// ANCHOR_END: flood

fn bridge_from(labels: &Grid<i32>, own: i32) -> Option<i32> {
    let (mut seen, mut todo) = (labels.same_size(false), VecDeque::new());
    for (at, _) in labels.cell_values().iter().enumerate().filter(|&(_, &label)| label == own) {
        todo.push_back(((at / labels.cols(), at % labels.cols()), 0));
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

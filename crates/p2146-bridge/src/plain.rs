//! Flood fill finds the islands. Then a breadth-first search from each finds its nearest neighbour.

use std::collections::VecDeque;

use studylog_kit::{Cell, Grid};

use crate::input::Map;

/// The length of the shortest bridge. O(islands × cells).
// ANCHOR: solve
pub fn solve(Map { land }: &Map) -> i32 {
    let mut painted = land.same_size(false);
    let mut islands = Vec::new();
    for cell in land.cells() {
        if land[cell] && !painted[cell] {
            islands.push(flood(land, &mut painted, cell));
        }
    }
    let bridges = islands.iter().filter_map(|island| bridge_from(land, island));
    bridges.min().expect("a map has two islands")
}
// ANCHOR_END: solve

// ANCHOR: flood
/// Paints the island that `start` is on, and returns its cells.
fn flood(land: &Grid<bool>, painted: &mut Grid<bool>, start: Cell) -> Vec<Cell> {
    let mut island = Vec::new();
    let mut todo = vec![start];
    painted[start] = true;
    while let Some(cell) = todo.pop() {
        island.push(cell);
        for next in land.neighbours(cell) {
            if land[next] && !painted[next] {
                painted[next] = true;
                todo.push(next);
            }
        }
    }
    island
}
// ANCHOR_END: flood

/// Searches outwards from the whole of `island` at once, until it touches other land.
fn bridge_from(land: &Grid<bool>, island: &[Cell]) -> Option<i32> {
    let mut seen = land.same_size(false);
    let mut todo = VecDeque::new();
    for &cell in island {
        seen[cell] = true;
        todo.push_back((cell, 0));
    }
    while let Some((cell, length)) = todo.pop_front() {
        for next in land.neighbours(cell) {
            if !seen[next] {
                if land[next] {
                    return Some(length);
                }
                seen[next] = true;
                todo.push_back((next, length + 1));
            }
        }
    }
    None
}

//! The plates are turned every way, but stay in the order of the input.

use crate::input::Maze;
use crate::plain::{best_turning, four_turns, NO_ROUTE};

// ANCHOR: solve
pub fn solve(maze: &Maze) -> i32 {
    let turned = maze.plates.map(four_turns);
    let order = [0, 1, 2, 3, 4];
    let best = best_turning(&turned, order);
    if best == NO_ROUTE {
        return -1;
    }
    best
}
// ANCHOR_END: solve

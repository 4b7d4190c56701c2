//! The plates are turned every way, but stay in the order of the input.

use crate::input::Maze;
use crate::plain::{best_turning, four_turns};

// ANCHOR: solve
pub fn solve(maze: &Maze) -> i32 {
    let turned = maze.plates.map(four_turns);
    best_turning(&turned, [0, 1, 2, 3, 4]).unwrap_or(-1)
}
// ANCHOR_END: solve

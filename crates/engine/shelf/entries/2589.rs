//! Breadth-first search from every cell of land. One search gives the shortest way from its start
//! to the rest of the island, and the answer is the longest of all those ways. Two searches, which
//! find the diameter of a tree, are not enough here, because an island can have cycles.
//!
//! O((hw)²).

use crate::toolbox::{steps_from, Input, UNREACHED};

pub fn solve(input: &mut Input) -> u64 {
    let rows = input.read();
    let cols = input.read();
    let is_land = input.letter_grid(rows, cols).map_values(|letter| letter == b'L');

    let mut longest = 0;
    for start in is_land.cells() {
        if !is_land[start] {
            continue;
        }
        for &steps in steps_from(&is_land, &[start]).cell_values() {
            if steps != UNREACHED {
                longest = longest.max(steps);
            }
        }
    }
    longest
}

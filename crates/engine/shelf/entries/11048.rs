//! Dynamic programming, a row at a time. The best way into a room comes from the room above it or
//! the room to its left. A diagonal step is never needed, since going round the corner passes one
//! more room and no room takes sweets away.
//!
//! O(nm).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let rows: usize = input.read();
    let cols: usize = input.read();

    // Column 0 lies outside the maze, so that the first room of a row needs no special case.
    let mut most_sweets = vec![0; cols + 1];
    for _ in 0..rows {
        for col in 1..=cols {
            let sweets: u32 = input.read();
            let from_above = most_sweets[col];
            let from_left = most_sweets[col - 1];
            most_sweets[col] = u32::max(from_above, from_left) + sweets;
        }
    }
    most_sweets[cols]
}

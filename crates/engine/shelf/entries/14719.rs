//! Running maxima from both sides. Water above a column is held in by the highest column on its
//! left and the highest on its right, and it rises to the lower of those two. Counting the column
//! itself on both sides keeps the depth from being negative.
//!
//! O(w), for w columns.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let _world_height: u32 = input.read();
    let width = input.read();
    let heights: Vec<u32> = input.list(width);

    let mut highest_right = vec![0; width + 1];
    for col in (0..width).rev() {
        highest_right[col] = heights[col].max(highest_right[col + 1]);
    }

    let mut highest_left = 0;
    let mut water = 0;
    for col in 0..width {
        highest_left = heights[col].max(highest_left);
        let level = highest_left.min(highest_right[col]);
        water += level - heights[col];
    }
    water
}

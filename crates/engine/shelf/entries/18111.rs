//! Exhaustive search over the final height. All the digging can be done first, so a height is
//! possible if the blocks in hand and those dug up cover the ones to place. Cells of the same
//! height need the same work, so they are counted once and handled together.
//!
//! O(nm + h²), for heights up to h.

use crate::toolbox::Input;

const HIGHEST: usize = 256;

pub fn solve(input: &mut Input) -> String {
    let rows: usize = input.read();
    let cols: usize = input.read();
    let in_hand: usize = input.read();
    let mut cells_at = [0; HIGHEST + 1];
    for _ in 0..rows * cols {
        let height: usize = input.read();
        cells_at[height] += 1;
    }

    let mut least_time = usize::MAX;
    let mut best_level = 0;
    for level in 0..=HIGHEST {
        let mut dug = 0;
        let mut placed = 0;
        for (height, &cell_count) in cells_at.iter().enumerate() {
            if height > level {
                dug += (height - level) * cell_count;
            } else {
                placed += (level - height) * cell_count;
            }
        }
        let time = 2 * dug + placed;
        // A tie goes to the higher level, which comes later.
        if placed <= in_hand + dug && time <= least_time {
            least_time = time;
            best_level = level;
        }
    }
    format!("{least_time} {best_level}")
}

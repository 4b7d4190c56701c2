//! Marking a grid. The corners are whole numbers, so each unit square of the board is covered
//! wholly or not at all. Marking the squares under every sheet counts an overlap only once.
//!
//! O(n), with 100 squares for each sheet.

use crate::toolbox::Input;

const BOARD: usize = 100;
const SHEET: usize = 10;

pub fn solve(input: &mut Input) -> usize {
    let sheet_count: usize = input.read();
    let mut is_covered = [[false; BOARD]; BOARD];
    for _ in 0..sheet_count {
        let left: usize = input.read();
        let bottom: usize = input.read();
        for row in &mut is_covered[bottom..bottom + SHEET] {
            row[left..left + SHEET].fill(true);
        }
    }
    is_covered.iter().flatten().filter(|&&covered| covered).count()
}

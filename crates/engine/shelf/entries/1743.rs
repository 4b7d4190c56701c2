//! Flood fill. Scraps that touch by a side form one lump, so the lumps are the connected regions
//! of the cells with a scrap, and the answer is the size of the largest.
//!
//! O(n m), for a floor of n by m.

use crate::toolbox::{region_sizes, Grid, Input};

pub fn solve(input: &mut Input) -> usize {
    let rows = input.read();
    let cols = input.read();
    let scrap_count: usize = input.read();
    let mut has_scrap = Grid::from_values(rows, cols, vec![false; rows * cols]);
    for _ in 0..scrap_count {
        let row: usize = input.read();
        let col: usize = input.read();
        has_scrap[(row - 1, col - 1)] = true;
    }
    region_sizes(has_scrap).into_iter().max().unwrap_or(0)
}

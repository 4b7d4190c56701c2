//! Flood fill. A picture is a region of painted cells that are joined by their sides. A fill from
//! any painted cell that is not yet seen finds one whole picture and its area. With no picture at
//! all, the largest area is 0.
//!
//! O(n m), for a sheet of n by m.

use crate::toolbox::{region_sizes, Grid, Input};

pub fn solve(input: &mut Input) -> String {
    let rows = input.read();
    let cols = input.read();
    let sheet: Grid<u8> = input.grid(rows, cols);
    let is_painted = sheet.map_values(|value| value == 1);

    let areas = region_sizes(is_painted);
    let largest = areas.iter().max().unwrap_or(&0);
    format!("{}\n{largest}", areas.len())
}

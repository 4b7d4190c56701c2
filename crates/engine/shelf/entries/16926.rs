//! The array is a nest of rings, and each ring turns by itself. Listed clockwise, a ring that turns
//! anticlockwise r times has each cell take the value that was r places further along the list.
//!
//! O(nm), however many turns there are.

use crate::toolbox::{lines, spaced, Cell, Grid, Input};

pub fn solve(input: &mut Input) -> String {
    let rows: usize = input.read();
    let cols: usize = input.read();
    let turns: usize = input.read();
    let array: Grid<u32> = input.grid(rows, cols);

    let mut turned = array.same_size(0);
    for depth in 0..rows.min(cols) / 2 {
        let ring = clockwise_ring((depth, depth), (rows - 1 - depth, cols - 1 - depth));
        for (place, &cell) in ring.iter().enumerate() {
            let source = ring[(place + turns) % ring.len()];
            turned[cell] = array[source];
        }
    }
    lines(turned.cell_values().chunks(cols).map(spaced))
}

fn clockwise_ring((top, left): Cell, (bottom, right): Cell) -> Vec<Cell> {
    let mut ring = Vec::new();
    for col in left..right {
        ring.push((top, col));
    }
    for row in top..bottom {
        ring.push((row, right));
    }
    for col in (left + 1..=right).rev() {
        ring.push((bottom, col));
    }
    for row in (top + 1..=bottom).rev() {
        ring.push((row, left));
    }
    ring
}

//! Simulation, with a flood fill after each year. All the ice melts at once, so every cell's loss
//! is counted before any height changes. Only the cells that still hold ice are visited, since they
//! are a small part of a large map.
//!
//! O(nm + yc), for c cells of ice that last y years.

use crate::toolbox::{lines, spaced, Cell, Grid, Input};

pub fn solve(input: &mut Input) -> u32 {
    let rows = input.read();
    let cols = input.read();
    let mut height: Grid<usize> = input.grid(rows, cols);
    let mut ice = Vec::from_iter(height.cells().filter(|&cell| height[cell] > 0));

    let mut seen_in_year = height.same_size(None);
    let mut year = 0;
    while !ice.is_empty() {
        if piece_size(&height, ice[0], &mut seen_in_year, year) < ice.len() {
            return year;
        }
        melt(&mut height, &ice);
        ice.retain(|&cell| height[cell] > 0);
        year += 1;
    }
    0
}

fn melt(height: &mut Grid<usize>, ice: &[Cell]) {
    let mut losses = Vec::new();
    for &cell in ice {
        let sides_in_water = height.neighbours(cell).filter(|&next| height[next] == 0).count();
        losses.push((cell, sides_in_water));
    }
    for (cell, loss) in losses {
        height[cell] = height[cell].saturating_sub(loss);
    }
}

/// Cells are marked with the year, so that the marks never have to be cleared.
fn piece_size(
    height: &Grid<usize>,
    start: Cell,
    seen_in_year: &mut Grid<Option<u32>>,
    year: u32,
) -> usize {
    let mut size = 0;
    seen_in_year[start] = Some(year);
    let mut stack = vec![start];
    while let Some(cell) = stack.pop() {
        size += 1;
        for next in height.neighbours(cell) {
            if height[next] > 0 && seen_in_year[next] != Some(year) {
                seen_in_year[next] = Some(year);
                stack.push(next);
            }
        }
    }
    size
}

/// Random ice splits within a few years. Two blocks with a thick neck between them hold for long.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let height = |row: u32, col: u32| match (row, col) {
        (1..=64, 1..=64 | 81..=144) | (21..=44, 65..=80) => 10,
        _ => 0,
    };
    let rows = (0..300).map(|row| spaced((0..300).map(|col| height(row, col))));
    vec![("thick-neck", format!("300 300\n{}\n", lines(rows)))]
}

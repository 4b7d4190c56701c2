//! Flood fill. A house that is still on the map starts a new estate. The fill takes every house of
//! that estate off the map as it counts them, so no house is counted twice.
//!
//! O(n²) for the fills, and O(k log k) to sort k estates.

use crate::toolbox::{lines, Cell, Grid, Input};

pub fn solve(input: &mut Input) -> String {
    let side = input.read();
    let mut is_house = input.letter_grid(side, side).map_values(|letter| letter == b'1');

    let mut sizes = Vec::new();
    for cell in is_house.cells() {
        if is_house[cell] {
            sizes.push(remove_estate(&mut is_house, cell));
        }
    }
    sizes.sort_unstable();

    let mut answer = vec![sizes.len()];
    answer.extend(sizes);
    lines(answer)
}

/// Returns how many houses were removed.
fn remove_estate(is_house: &mut Grid<bool>, cell: Cell) -> usize {
    is_house[cell] = false;
    let mut size = 1;
    for next in is_house.neighbours(cell) {
        if is_house[next] {
            size += remove_estate(is_house, next);
        }
    }
    size
}

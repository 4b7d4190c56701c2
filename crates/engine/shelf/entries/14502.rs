//! Brute force with a flood fill. The laboratory is small enough to try every choice of three empty
//! cells for the new walls. For each choice, the virus is spread from all its sources, and the
//! empty cells that it never reaches are counted.
//!
//! O((nm)⁴): at most 37,820 choices, and 64 cells to fill for each.

use crate::toolbox::{Cell, Grid, Input};

const EMPTY: u8 = 0;
const WALL: u8 = 1;
const VIRUS: u8 = 2;

pub fn solve(input: &mut Input) -> usize {
    let rows = input.read();
    let cols = input.read();
    let lab: Grid<u8> = input.grid(rows, cols);
    let empty = Vec::from_iter(lab.cells().filter(|&cell| lab[cell] == EMPTY));
    let sources = Vec::from_iter(lab.cells().filter(|&cell| lab[cell] == VIRUS));

    let mut largest = 0;
    for first in 0..empty.len() {
        for second in first + 1..empty.len() {
            for third in second + 1..empty.len() {
                let mut walled = lab.clone();
                for index in [first, second, third] {
                    walled[empty[index]] = WALL;
                }
                largest = largest.max(safe_area(walled, &sources));
            }
        }
    }
    largest
}

fn safe_area(mut lab: Grid<u8>, sources: &[Cell]) -> usize {
    let mut stack = sources.to_vec();
    while let Some(cell) = stack.pop() {
        for next in lab.neighbours(cell) {
            if lab[next] == EMPTY {
                lab[next] = VIRUS;
                stack.push(next);
            }
        }
    }
    lab.cell_values().iter().filter(|&&value| value == EMPTY).count()
}

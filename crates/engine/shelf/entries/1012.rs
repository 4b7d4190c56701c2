//! Flood fill. A worm reaches every cabbage that is joined to its own by sides, and no other. So
//! one is needed for each connected region: find a cabbage, clear its whole region, and count one.
//!
//! O(nm) for each test, for a field of n by m cells.

use crate::toolbox::{lines, Cell, Grid, Input};

pub fn solve(input: &mut Input) -> String {
    let test_count: usize = input.read();
    lines((0..test_count).map(|_| worms_needed(input)))
}

fn worms_needed(input: &mut Input) -> usize {
    let cols = input.read();
    let rows = input.read();
    let cabbage_count: usize = input.read();
    let mut has_cabbage = Grid::from_values(rows, cols, vec![false; rows * cols]);
    for _ in 0..cabbage_count {
        let col = input.read();
        let row = input.read();
        has_cabbage[(row, col)] = true;
    }

    let mut worms = 0;
    for cell in has_cabbage.cells() {
        if has_cabbage[cell] {
            clear_region(&mut has_cabbage, cell);
            worms += 1;
        }
    }
    worms
}

fn clear_region(has_cabbage: &mut Grid<bool>, start: Cell) {
    has_cabbage[start] = false;
    let mut stack = vec![start];
    while let Some(cell) = stack.pop() {
        for next in has_cabbage.neighbours(cell) {
            if has_cabbage[next] {
                has_cabbage[next] = false;
                stack.push(next);
            }
        }
    }
}

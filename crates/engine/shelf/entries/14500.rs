//! Brute force. Every tetromino, however it is turned or flipped, lies in a box of 1 by 4 or 2 by 3
//! cells, or in one of those stood on end. There are few ways to lie in such a box, so they are
//! drawn out in full, and the upright ones are found on the transposed paper.
//!
//! O(nm).

use crate::toolbox::{Cell, Grid, Input};

/// With their transposes, these are all 19 ways to lay a tetromino. The square is its own.
const SHAPES: [[Cell; 4]; 10] = [
    // The straight piece and the square have one form each.
    [(0, 0), (0, 1), (0, 2), (0, 3)],
    [(0, 0), (0, 1), (1, 0), (1, 1)],
    // A row of three with one cell below it is an L or a T.
    [(0, 0), (0, 1), (0, 2), (1, 0)],
    [(0, 0), (0, 1), (0, 2), (1, 1)],
    [(0, 0), (0, 1), (0, 2), (1, 2)],
    // So is a row of three with one cell above it.
    [(1, 0), (1, 1), (1, 2), (0, 0)],
    [(1, 0), (1, 1), (1, 2), (0, 1)],
    [(1, 0), (1, 1), (1, 2), (0, 2)],
    // The zigzag leans one way or the other.
    [(0, 0), (0, 1), (1, 1), (1, 2)],
    [(1, 0), (1, 1), (0, 1), (0, 2)],
];

pub fn solve(input: &mut Input) -> u32 {
    let rows = input.read();
    let cols = input.read();
    let paper: Grid<u32> = input.grid(rows, cols);
    let transposed = Grid::from_fn(cols, rows, |(row, col)| paper[(col, row)]);
    best_sum(&paper).max(best_sum(&transposed))
}

fn best_sum(paper: &Grid<u32>) -> u32 {
    let mut best = 0;
    for corner in paper.cells() {
        for shape in &SHAPES {
            if let Some(sum) = covered_sum(paper, corner, shape) {
                best = best.max(sum);
            }
        }
    }
    best
}

/// There is no sum if the shape sticks out of the paper.
fn covered_sum(paper: &Grid<u32>, (top, left): Cell, shape: &[Cell; 4]) -> Option<u32> {
    let mut sum = 0;
    for (down, right) in shape {
        let row = top + down;
        let col = left + right;
        if row >= paper.rows() || col >= paper.cols() {
            return None;
        }
        sum += paper[(row, col)];
    }
    Some(sum)
}

//! Divide and conquer. A square of one colour is one piece. Any other square is cut into quarters,
//! and each quarter is the same problem at half the size.
//!
//! O(n² log n), since each cell is looked at once for each size of square.

use crate::toolbox::{lines, Cell, Grid, Input};

pub fn solve(input: &mut Input) -> String {
    let size = input.read();
    let paper = input.grid(size, size);
    let mut pieces_by_colour = [0; 2];
    cut(&paper, (0, 0), size, &mut pieces_by_colour);
    lines(pieces_by_colour)
}

fn cut(paper: &Grid<usize>, corner: Cell, size: usize, pieces_by_colour: &mut [u32; 2]) {
    if has_one_colour(paper, corner, size) {
        pieces_by_colour[paper[corner]] += 1;
        return;
    }
    let (top, left) = corner;
    let half = size / 2;
    for row in [top, top + half] {
        for col in [left, left + half] {
            cut(paper, (row, col), half, pieces_by_colour);
        }
    }
}

fn has_one_colour(paper: &Grid<usize>, (top, left): Cell, size: usize) -> bool {
    for row in top..top + size {
        for col in left..left + size {
            if paper[(row, col)] != paper[(top, left)] {
                return false;
            }
        }
    }
    true
}

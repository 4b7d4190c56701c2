//! Divide and conquer. A square that holds one value is counted as one piece, and any other is cut
//! into nine that are treated in the same way. A cell is looked at once for each size at most.
//!
//! O(n² log n), for a side of n.

use crate::toolbox::{lines, Cell, Grid, Input};

pub fn solve(input: &mut Input) -> String {
    let side = input.read();
    let paper = input.grid(side, side);
    let mut pieces = [0; 3];
    cut(&paper, (0, 0), side, &mut pieces);
    lines(pieces)
}

/// The counts in `pieces` are those of -1, 0 and 1, in that order.
fn cut(paper: &Grid<i8>, (top, left): Cell, side: usize, pieces: &mut [u32; 3]) {
    if is_uniform(paper, (top, left), side) {
        let kind = (paper[(top, left)] + 1) as usize;
        pieces[kind] += 1;
        return;
    }
    let third = side / 3;
    for down in 0..3 {
        for right in 0..3 {
            cut(paper, (top + down * third, left + right * third), third, pieces);
        }
    }
}

fn is_uniform(paper: &Grid<i8>, (top, left): Cell, side: usize) -> bool {
    let value = paper[(top, left)];
    for row in top..top + side {
        for col in left..left + side {
            if paper[(row, col)] != value {
                return false;
            }
        }
    }
    true
}

//! Brute force over every 8 by 8 window. There are only two chessboards, and they differ in every
//! square. So the squares that are right for one are just those to repaint for the other.
//!
//! O(64nm), for a board of n by m squares.

use crate::toolbox::{Cell, Grid, Input};

const SIDE: usize = 8;

pub fn solve(input: &mut Input) -> usize {
    let rows = input.read();
    let cols = input.read();
    let board = input.letter_grid(rows, cols);

    let mut fewest = SIDE * SIDE;
    for top in 0..=rows - SIDE {
        for left in 0..=cols - SIDE {
            fewest = fewest.min(squares_to_repaint(&board, (top, left)));
        }
    }
    fewest
}

fn squares_to_repaint(board: &Grid<u8>, (top, left): Cell) -> usize {
    let mut wrong = 0;
    for row in 0..SIDE {
        for col in 0..SIDE {
            let wanted = if (row + col) % 2 == 0 { b'W' } else { b'B' };
            if board[(top + row, left + col)] != wanted {
                wrong += 1;
            }
        }
    }
    wrong.min(SIDE * SIDE - wrong)
}

//! Depth-first search over the paths, with the letters used so far as a bit mask. Two paths that reach
//! a cell with the same letters have the same future. So each cell remembers the last mask that it was
//! reached with, and a search that repeats it stops there.
//!
//! O(3^26) at the very worst, since a path has at most 26 cells. The hardest boards known take some
//! millions of steps.

use crate::toolbox::{lines, Cell, Grid, Input};

pub fn solve(input: &mut Input) -> u32 {
    let rows = input.read();
    let cols = input.read();
    let board = input.letter_grid(rows, cols);
    let mut last_mask = board.same_size(0);
    longest_path(&board, &mut last_mask, (0, 0), 0)
}

fn longest_path(board: &Grid<u8>, last_mask: &mut Grid<u32>, cell: Cell, used: u32) -> u32 {
    let letter = 1 << (board[cell] - b'A');
    let mask = used | letter;
    if mask == used || last_mask[cell] == mask {
        return 0;
    }
    last_mask[cell] = mask;
    let mut longest = mask.count_ones();
    for next in board.neighbours(cell) {
        longest = longest.max(longest_path(board, last_mask, next, mask));
    }
    longest
}

/// With one letter for each diagonal, every path that goes down and right is allowed.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let letter = |row: u8, col: u8| char::from(b'A' + (row + col) % 26);
    let rows = (0..20).map(|row| String::from_iter((0..20).map(|col| letter(row, col))));
    vec![("diagonal-stripes", format!("20 20\n{}\n", lines(rows)))]
}

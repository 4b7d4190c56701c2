//! Dynamic programming. For each cell, find the side of the largest square of ones that has it as
//! the bottom right corner. That square is the cell and three squares one smaller, which end above
//! it, left of it and diagonally before it. So the least of those three decides.
//!
//! O(n m), for a grid of n by m.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let rows = input.read();
    let cols = input.read();
    let digits = input.letter_grid(rows, cols);

    let mut side = digits.same_size(0);
    let mut longest_side = 0;
    for (row, col) in digits.cells() {
        if digits[(row, col)] == b'0' {
            continue;
        }
        if row == 0 || col == 0 {
            side[(row, col)] = 1;
        } else {
            let above: u32 = side[(row - 1, col)];
            let left = side[(row, col - 1)];
            let diagonal = side[(row - 1, col - 1)];
            side[(row, col)] = above.min(left).min(diagonal) + 1;
        }
        longest_side = longest_side.max(side[(row, col)]);
    }
    longest_side * longest_side
}

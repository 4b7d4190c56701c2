//! The cells of a border are listed clockwise. One number is carried along that list and swapped
//! into each cell in turn, which moves every number on by one cell.
//!
//! O(r c + q (r + c)), for r rows, c columns and q queries.

use crate::toolbox::{Cell, Grid};

pub fn solution(rows: usize, columns: usize, queries: Vec<Vec<usize>>) -> Vec<usize> {
    let mut matrix = Grid::from_fn(rows, columns, |(row, col)| row * columns + col + 1);
    let mut least_moved = Vec::new();
    for query in queries {
        let top_left = (query[0] - 1, query[1] - 1);
        let bottom_right = (query[2] - 1, query[3] - 1);
        let border = clockwise_border(top_left, bottom_right);

        let mut carried = matrix[border[border.len() - 1]];
        let mut least = carried;
        for cell in border {
            std::mem::swap(&mut carried, &mut matrix[cell]);
            least = least.min(carried);
        }
        least_moved.push(least);
    }
    least_moved
}

/// Each side stops short of the corner where the next one starts.
fn clockwise_border((top, left): Cell, (bottom, right): Cell) -> Vec<Cell> {
    let mut border = Vec::new();
    border.extend((left..right).map(|col| (top, col)));
    border.extend((top..bottom).map(|row| (row, right)));
    border.extend((left + 1..=right).rev().map(|col| (bottom, col)));
    border.extend((top + 1..=bottom).rev().map(|row| (row, left)));
    border
}

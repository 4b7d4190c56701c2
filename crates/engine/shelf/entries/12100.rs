//! Brute force over all sequences of five moves. Turning the board does not change its blocks, so
//! only the slide to the left is written, and the board is turned to bring each side there. A move
//! never lowers the largest block, so shorter sequences need no look.
//!
//! O(4^5 n²).

use crate::toolbox::{Grid, Input};

const MOVES: u32 = 5;
const EMPTY: u32 = 0;

pub fn solve(input: &mut Input) -> u32 {
    let size = input.read();
    largest_block(input.grid(size, size), MOVES)
}

fn largest_block(mut board: Grid<u32>, moves_left: u32) -> u32 {
    if moves_left == 0 {
        return board.cell_values().iter().copied().max().unwrap_or(EMPTY);
    }
    let mut largest = 0;
    for _ in 0..4 {
        largest = largest.max(largest_block(slid_left(&board), moves_left - 1));
        board = turned_clockwise(&board);
    }
    largest
}

fn slid_left(board: &Grid<u32>) -> Grid<u32> {
    let mut slid = board.same_size(EMPTY);
    for row in 0..board.rows() {
        let mut first_free = 0;
        // A block that a merge has just made cannot merge again in the same move.
        let mut last_can_merge = false;
        for col in 0..board.cols() {
            let block = board[(row, col)];
            if block == EMPTY {
                continue;
            }
            if last_can_merge && slid[(row, first_free - 1)] == block {
                slid[(row, first_free - 1)] = 2 * block;
                last_can_merge = false;
            } else {
                slid[(row, first_free)] = block;
                first_free += 1;
                last_can_merge = true;
            }
        }
    }
    slid
}

fn turned_clockwise(board: &Grid<u32>) -> Grid<u32> {
    let size = board.rows();
    Grid::from_fn(size, size, |(row, col)| board[(size - 1 - col, row)])
}

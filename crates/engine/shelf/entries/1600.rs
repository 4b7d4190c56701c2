//! Breadth-first search, where a state is a cell and the jumps used so far. States leave the queue
//! in order of their moves, so coming to a cell again helps only if it has taken fewer jumps than
//! every visit before.
//!
//! O(k w h), for k jumps on a board of w by h.

use std::collections::VecDeque;

use crate::toolbox::{Grid, Input};

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const JUMPS: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

pub fn solve(input: &mut Input) -> i32 {
    let jump_limit: u32 = input.read();
    let cols = input.read();
    let rows = input.read();
    let board: Grid<u8> = input.grid(rows, cols);

    // Each cell starts at one jump too many, which keeps every visit within the limit.
    let mut fewest_jumps = board.same_size(jump_limit + 1);
    fewest_jumps[(0, 0)] = 0;
    let mut queue = VecDeque::from([((0, 0), 0, 0)]);
    while let Some((cell, jumps, moves)) = queue.pop_front() {
        if cell == board.last_cell() {
            return moves;
        }
        for (offsets, jumps_after) in [(&STEPS[..], jumps), (&JUMPS[..], jumps + 1)] {
            for next in board.reachable(cell, offsets) {
                if board[next] == 0 && jumps_after < fewest_jumps[next] {
                    fewest_jumps[next] = jumps_after;
                    queue.push_back((next, jumps_after, moves + 1));
                }
            }
        }
    }
    -1
}

/// The one jump must be saved for the wall at the end, though using it early gets there sooner.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let board = "0 0 0 0 0 1 1\n0 0 0 0 0 1 1\n1 1 1 1 1 1 0\n";
    vec![("save-the-jump", format!("1\n7 3\n{board}"))]
}

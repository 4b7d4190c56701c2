//! Iterative deepening A*. A move carries a tile past zero or two others in reading order, so the
//! number of inversions stays odd or even, and just the even boards can be solved. For those, a
//! depth-first search tries 0 moves, then 1, and so on. It gives up on a board whose tiles are
//! further from home, in all, than the moves that are left, since a move takes one tile one step.
//!
//! O(3^d) at the very worst, for an answer d of at most 31. In practice it takes milliseconds.

use crate::toolbox::{Cell, Grid, Input};

const SIDE: usize = 3;
const BLANK: usize = 0;

pub fn solve(input: &mut Input) -> i32 {
    let mut board: Grid<usize> = input.grid(SIDE, SIDE);
    if inversions(board.cell_values()) % 2 == 1 {
        return -1;
    }
    let blank = board.cells().find(|&cell| board[cell] == BLANK).expect("one cell is blank");
    let mut moves = 0;
    while !can_solve(&mut board, blank, None, moves) {
        moves += 1;
    }
    moves as i32
}

/// Counts the pairs of tiles in which the greater comes first.
fn inversions(tiles: &[usize]) -> usize {
    let mut count = 0;
    for later in 0..tiles.len() {
        for earlier in 0..later {
            if tiles[later] != BLANK && tiles[earlier] > tiles[later] {
                count += 1;
            }
        }
    }
    count
}

fn can_solve(board: &mut Grid<usize>, blank: Cell, came_from: Option<Cell>, moves: usize) -> bool {
    let distance = distance_from_home(board);
    if distance == 0 {
        return true;
    }
    if distance > moves {
        return false;
    }
    for next in board.neighbours(blank) {
        // A shortest solution never undoes its last move.
        if Some(next) == came_from {
            continue;
        }
        let tile = board[next];
        board[blank] = tile;
        board[next] = BLANK;
        let is_solved = can_solve(board, next, Some(blank), moves - 1);
        board[next] = tile;
        board[blank] = BLANK;
        if is_solved {
            return true;
        }
    }
    false
}

/// The steps that the tiles would need if they could pass through each other.
fn distance_from_home(board: &Grid<usize>) -> usize {
    let mut distance = 0;
    for row in 0..SIDE {
        for col in 0..SIDE {
            let tile = board[(row, col)];
            if tile != BLANK {
                let home = tile - 1;
                distance += row.abs_diff(home / SIDE) + col.abs_diff(home % SIDE);
            }
        }
    }
    distance
}

/// A search often mistakes the board that needs no move, and may stop short of one that needs 31.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    vec![
        ("already-solved", "1 2 3\n4 5 6\n7 8 0\n".to_string()),
        ("most-moves", "8 6 7\n2 5 4\n3 0 1\n".to_string()),
    ]
}

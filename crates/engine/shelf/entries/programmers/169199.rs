//! Breadth-first search over the cells where the robot can stop. A move slides it until an obstacle
//! or the edge is next, so passing over the goal does not count.
//!
//! O(n m (n + m)), for n rows and m columns.

use std::collections::VecDeque;

use crate::toolbox::{arguments, Cell, Dice, Grid};

pub fn solution(board: Vec<String>) -> i32 {
    let board = Grid::from_values(board.len(), board[0].len(), board.concat().into_bytes());
    let start = find(&board, b'R');
    let goal = find(&board, b'G');
    let moves_to = moves_from(&board, start);
    moves_to[goal].unwrap_or(-1)
}

fn find(board: &Grid<u8>, mark: u8) -> Cell {
    board.cells().find(|&cell| board[cell] == mark).expect("the board has each mark")
}

/// The fewest moves that stop the robot at each cell, if any do.
fn moves_from(board: &Grid<u8>, start: Cell) -> Grid<Option<i32>> {
    let mut moves_to = board.same_size(None);
    moves_to[start] = Some(0);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((cell, moves)) = queue.pop_front() {
        for direction in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let stop = slide(board, cell, direction);
            if moves_to[stop].is_none() {
                moves_to[stop] = Some(moves + 1);
                queue.push_back((stop, moves + 1));
            }
        }
    }
    moves_to
}

fn slide(board: &Grid<u8>, mut cell: Cell, direction: (isize, isize)) -> Cell {
    while let Some(next) = board.reachable(cell, &[direction]).next() {
        if board[next] == b'D' {
            break;
        }
        cell = next;
    }
    cell
}

/// A goal put at random is seldom in reach, so it mostly goes where the robot can stop.
pub fn generate(dice: &mut Dice) -> String {
    let rows = dice.size(3..=100);
    let cols = dice.size(3..=100);
    let obstacle_percent = dice.pick(&[5, 15, 25, 35]);
    let mut board =
        Grid::from_fn(rows, cols, |_| if dice.percent(obstacle_percent) { b'D' } else { b'.' });
    let mut cells = Vec::from_iter(board.cells());
    dice.shuffle(&mut cells);
    let start = cells.pop().expect("the board has cells");
    board[start] = b'R';
    let moves_to = moves_from(&board, start);
    // The last cell becomes the goal: the farthest stop, any stop, or any cell at all.
    match dice.roll(1..=3) {
        1 => cells.sort_by_key(|&cell| moves_to[cell]),
        2 => cells.sort_by_key(|&cell| moves_to[cell].is_some()),
        _ => {}
    }
    let goal = cells.pop().expect("the board has more cells");
    board[goal] = b'G';
    let lines = board.cell_values().chunks(cols).map(String::from_utf8_lossy);
    arguments![Vec::from_iter(lines)]
}

pub fn worst_cases() -> Vec<(&'static str, String)> {
    // The only way is down a staircase, one cell to a move.
    let mut board = vec!["D".repeat(100); 100];
    for (row, line) in board[..99].iter_mut().enumerate() {
        line.replace_range(row..row + 2, "..");
    }
    board[0].replace_range(..1, "R");
    board[99].replace_range(99.., "G");
    vec![("staircase", arguments![board])]
}

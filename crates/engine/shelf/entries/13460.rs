//! Breadth-first search over the places of the two marbles, one tilt at a time. In a tilt, each
//! marble rolls as if it were alone. If both stop in the same cell, the one that rolled further was
//! behind, and so ends one cell short. A tilt that drops the blue marble is never made.
//!
//! O(n²m² (n + m)), for the pairs of cells and the length of a roll.

use std::collections::HashSet;

use crate::toolbox::{Cell, Grid, Input};

type Direction = (isize, isize);

const DIRECTIONS: [Direction; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const MOST_TILTS: i32 = 10;
const WALL: u8 = b'#';
const HOLE: u8 = b'O';

pub fn solve(input: &mut Input) -> i32 {
    let rows = input.read();
    let cols = input.read();
    let board = input.letter_grid(rows, cols);
    let find = |marble| board.cells().find(|&cell| board[cell] == marble).expect("a marble");
    let start = (find(b'R'), find(b'B'));

    let mut seen = HashSet::from([start]);
    let mut frontier = vec![start];
    for tilts in 1..=MOST_TILTS {
        let mut next_frontier = Vec::new();
        for (red, blue) in frontier {
            for direction in DIRECTIONS {
                let (mut red_end, red_distance) = roll(&board, red, direction);
                let (mut blue_end, blue_distance) = roll(&board, blue, direction);
                if board[blue_end] == HOLE {
                    continue;
                }
                if board[red_end] == HOLE {
                    return tilts;
                }
                if red_end == blue_end {
                    let back = (-direction.0, -direction.1);
                    if red_distance > blue_distance {
                        red_end = step(red_end, back);
                    } else {
                        blue_end = step(blue_end, back);
                    }
                }
                if seen.insert((red_end, blue_end)) {
                    next_frontier.push((red_end, blue_end));
                }
            }
        }
        frontier = next_frontier;
    }
    -1
}

/// Where a lone marble stops, and how far it has rolled.
fn roll(board: &Grid<u8>, mut cell: Cell, direction: Direction) -> (Cell, usize) {
    let mut distance = 0;
    while board[cell] != HOLE && board[step(cell, direction)] != WALL {
        cell = step(cell, direction);
        distance += 1;
    }
    (cell, distance)
}

/// The board is walled all round, so a step never leaves it.
fn step((row, col): Cell, (down, right): Direction) -> Cell {
    (row.wrapping_add_signed(down), col.wrapping_add_signed(right))
}

/// The boards on either side of the limit on tilts are rare among random ones.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let ten = "7 7\n#######\n#....R#\n##.O..#\n#..#.B#\n#...#.#\n#.....#\n#######\n";
    let eleven = "7 7\n#######\n#...R##\n#.#O..#\n#B.#.##\n#.....#\n#...#.#\n#######\n";
    vec![("ten-tilts", ten.to_string()), ("eleven-tilts", eleven.to_string())]
}

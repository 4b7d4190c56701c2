//! Dijkstra's algorithm, with two vertices for each cell: one for a track that runs across, and one
//! for a track that runs up or down. A corner is the edge between the two. One cost for each cell
//! would not do, since a dearer way into a cell may save a corner on the way out.
//!
//! O(n² log n), for a board of side n.

use crate::toolbox::{arguments, dijkstra, steps_from, Cell, Dice, Grid, UNREACHED};

const ROAD_COST: u64 = 100;
const CORNER_COST: u64 = 500;

#[derive(Clone, Copy)]
enum Axis {
    Horizontal,
    Vertical,
}

use Axis::{Horizontal, Vertical};

pub fn solution(board: Vec<Vec<u32>>) -> u64 {
    let side = board.len();
    let is_open = open_cells(&board);
    let vertex = |(row, col): Cell, axis: Axis| 2 * (row * side + col) + axis as usize;

    let mut edges_from = vec![Vec::new(); 2 * side * side];
    for cell in is_open.cells() {
        // The track may leave the start along either axis, and reach the goal along either.
        let is_end = cell == (0, 0) || cell == is_open.last_cell();
        let turn_cost = if is_end { 0 } else { CORNER_COST };
        edges_from[vertex(cell, Horizontal)].push((vertex(cell, Vertical), turn_cost));
        edges_from[vertex(cell, Vertical)].push((vertex(cell, Horizontal), turn_cost));
        for next in is_open.neighbours(cell) {
            if is_open[next] {
                let axis = if next.0 == cell.0 { Horizontal } else { Vertical };
                edges_from[vertex(cell, axis)].push((vertex(next, axis), ROAD_COST));
            }
        }
    }
    let cost_to = dijkstra(&edges_from, vertex((0, 0), Horizontal));
    cost_to[vertex(is_open.last_cell(), Horizontal)]
}

fn open_cells(board: &[Vec<u32>]) -> Grid<bool> {
    Grid::from_fn(board.len(), board.len(), |(row, col)| board[row][col] == 0)
}

/// Walls go up one at a time, and one that cuts off the goal comes down again. That leaves rival
/// routes with many corners, which a board of independent random cells seldom has.
pub fn generate(dice: &mut Dice) -> String {
    let side = dice.size(3..=25);
    let mut board = vec![vec![0; side]; side];
    let wall_percent = dice.pick(&[10, 20, 30, 30, 40, 40, 60]);
    for _ in 0..(side * side * wall_percent).div_ceil(100) {
        let row = dice.roll(0..=side - 1);
        let col = dice.roll(0..=side - 1);
        board[row][col] = 1;
        if !has_route(&board) {
            board[row][col] = 0;
        }
    }
    arguments![board]
}

fn has_route(board: &[Vec<u32>]) -> bool {
    let is_open = open_cells(board);
    let steps = steps_from(&is_open, &[(0, 0)]);
    is_open[(0, 0)] && steps[is_open.last_cell()] != UNREACHED
}

pub fn worst_cases() -> Vec<(&'static str, String)> {
    // The cheapest track does not take the cheapest way into each of its cells.
    let dearer_way_in = vec![
        vec![0, 0, 0, 0, 1, 1],
        vec![1, 0, 1, 0, 0, 1],
        vec![1, 0, 0, 0, 0, 0],
        vec![0, 1, 0, 0, 0, 0],
        vec![1, 0, 0, 1, 1, 1],
        vec![0, 1, 0, 0, 0, 0],
    ];
    // An open board has the most routes for a search that tries them all.
    let no_walls = vec![vec![0; 25]; 25];
    vec![("dearer-way-in", arguments![dearer_way_in]), ("no-walls", arguments![no_walls])]
}

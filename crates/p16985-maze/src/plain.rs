//! Turns each plate four ways once, then searches every cube that they can make.

use std::array::from_fn;
use std::collections::VecDeque;

use studylog_kit::{next_permutation, trace};

use crate::input::{Cube, Maze, Plate};

/// A place in the cube: layer, row, column.
pub type Spot = [usize; 3];

pub const ENTRANCE: Spot = [0, 0, 0];
pub const EXIT: Spot = [4, 4, 4];

/// The fewest moves through any cube, or -1. It searches 5! × 4⁵ = 122,880 cubes of 125 cells.
// ANCHOR: solve
pub fn solve(maze: &Maze) -> i32 {
    let turned = maze.plates.map(four_turns);
    let mut order = [0, 1, 2, 3, 4];
    let mut lengths = Vec::from_iter(best_turning(&turned, order));
    while next_permutation(&mut order) {
        lengths.extend(best_turning(&turned, order));
    }
    lengths.into_iter().min().unwrap_or(-1)
}
// ANCHOR_END: solve

// ANCHOR: turn
/// A quarter turn to the left: the right column becomes the top row.
pub fn turn(plate: &mut Plate) {
    let old = *plate;
    for row in 0..5 {
        for col in 0..5 {
            plate[row][col] = old[col][4 - row];
        }
    }
}
// ANCHOR_END: turn

// ANCHOR: turns
pub fn four_turns(mut plate: Plate) -> [Plate; 4] {
    from_fn(|turns| {
        if turns > 0 {
            turn(&mut plate);
        }
        trace!(Prepared(plate)); // ANCHOR: trace
        plate
    })
}

/// The shortest route for one order of the plates, over all 4⁵ ways to turn them.
pub fn best_turning(turned: &[[Plate; 4]; 5], order: [usize; 5]) -> Option<i32> {
    let route_for = |choice: usize| {
        // `choice` is five digits in base 4: one for each layer.
        let turns: [usize; 5] = from_fn(|layer| choice >> (2 * layer) & 3);
        trace!(Chose(order, turns)); // ANCHOR: trace
        shortest_route(&from_fn(|layer| turned[order[layer]][turns[layer]]))
    };
    (0..4 * 4 * 4 * 4 * 4).filter_map(route_for).min()
}
// ANCHOR_END: turns

// ANCHOR: search
pub fn shortest_route(cube: &Cube) -> Option<i32> {
    if !cube[0][0][0] || !cube[4][4][4] {
        return None;
    }
    // Shutting a cell on the way in is all the `visited` that this search needs.
    let mut open = *cube;
    open[0][0][0] = false;
    let mut todo = VecDeque::from([(ENTRANCE, 0)]);
    while let Some((spot, moves)) = todo.pop_front() {
        if spot == EXIT {
            trace!(Escaped(moves)); // ANCHOR: trace
            return Some(moves);
        }
        for next @ [layer, row, col] in neighbours(spot) {
            if open[layer][row][col] {
                open[layer][row][col] = false;
                trace!(Reached(spot, next, moves + 1)); // ANCHOR: trace
                todo.push_back((next, moves + 1));
            }
        }
    }
    None
}

pub fn neighbours(spot: Spot) -> impl Iterator<Item = Spot> {
    const MOVES: [(usize, isize); 6] = [(0, 1), (1, 1), (2, 1), (0, -1), (1, -1), (2, -1)];
    MOVES.iter().filter_map(move |&(axis, by)| {
        let mut next = spot;
        next[axis] = spot[axis].checked_add_signed(by).filter(|&place| place < 5)?;
        Some(next)
    })
}
// ANCHOR_END: search

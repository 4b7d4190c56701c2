//! Turns each plate four ways once, then searches every cube that they can make.

use std::collections::VecDeque;

use studylog_kit::{next_permutation, trace};

use crate::input::{Cube, Maze, Plate};

/// A place in the cube: layer, row, column.
pub type Spot = [usize; 3];

pub const ENTRANCE: Spot = [0, 0, 0];
pub const EXIT: Spot = [4, 4, 4];

/// Longer than any route.
pub const NO_ROUTE: i32 = i32::MAX;

/// The fewest moves through any cube, or -1. It searches 5! × 4⁵ = 122,880 cubes of 125 cells.
// ANCHOR: solve
pub fn solve(maze: &Maze) -> i32 {
    let turned = maze.plates.map(four_turns);
    let mut order = [0, 1, 2, 3, 4];
    let mut best = best_turning(&turned, order);
    while next_permutation(&mut order) {
        best = best.min(best_turning(&turned, order));
    }
    if best == NO_ROUTE {
        return -1;
    }
    best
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
        trace!(TurnedRow(*plate)); // ANCHOR: trace
    }
}
// ANCHOR_END: turn

// ANCHOR: turns
/// The plate after 0, 1, 2 and 3 quarter turns.
pub fn four_turns(plate: Plate) -> [Plate; 4] {
    let mut turned = [plate; 4];
    for times in 1..4 {
        turned[times] = turned[times - 1];
        turn(&mut turned[times]);
    }
    turned
}

/// The shortest route for one order of the plates, over all 4⁵ ways to turn them.
pub fn best_turning(turned: &[[Plate; 4]; 5], order: [usize; 5]) -> i32 {
    let mut best = NO_ROUTE;
    let mut turns = [0; 5];
    loop {
        let cube = [0, 1, 2, 3, 4].map(|layer| turned[order[layer]][turns[layer]]);
        if let Some(length) = shortest_route(&cube) {
            best = best.min(length);
        }
        if !next_turns(&mut turns) {
            return best;
        }
    }
}
// ANCHOR_END: turns

// ANCHOR: next_turns
/// Counts from [0, 0, 0, 0, 0] to [3, 3, 3, 3, 3], as five nested loops would. Then it is `false`.
pub fn next_turns(turns: &mut [usize; 5]) -> bool {
    for layer in (0..5).rev() {
        turns[layer] += 1;
        if turns[layer] < 4 {
            return true;
        }
        turns[layer] = 0;
    }
    false
}
// ANCHOR_END: next_turns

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
            return Some(moves);
        }
        for next in neighbours(spot) {
            let [layer, row, col] = next;
            if open[layer][row][col] {
                open[layer][row][col] = false;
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

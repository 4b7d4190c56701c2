//! All the bugs at once, as the post had them. The loop that never ends hides the rest.
//!
//! The read before the bounds test is left out: C++ ran past it, but Rust would stop there.

use std::collections::VecDeque;

use studylog_kit::next_permutation;
use studylog_problem::{Budget, OutOfSteps};

use super::search::{is_inside, six_around};
use crate::input::{Cube, Maze, Plate};
use crate::plain::NO_ROUTE;

/// A step is one quarter turn. A run that ends takes 921,600.
pub const BUDGET: u64 = 5_000_000;

// ANCHOR: program
pub fn solve(maze: &Maze, budget: &mut Budget) -> Result<i32, OutOfSteps> {
    let mut input = maze.plates;
    let mut visited = Cube::default();
    let mut best = NO_ROUTE;
    let mut order = [0, 1, 2, 3, 4];
    loop {
        let mut cube = order.map(|plate| input[plate]);
        let mut turns = [0; 5];
        loop {
            input = cube;
            for layer in 0..5 {
                for _ in 0..turns[layer] {
                    budget.step()?;
                    turn(&mut cube[layer]);
                }
            }
            let length = search(&cube, &mut visited);
            best = best.min(length);
            cube = input;
            if !next_turns(&mut turns) {
                break;
            }
        }
        if !next_permutation(&mut order) {
            break;
        }
    }
    if !visited[4][4][4] {
        return Ok(-1);
    }
    Ok(best)
}

// ANCHOR: next_turns
/// Counts from [0, 0, 0, 0, 0] to [3, 3, 3, 3, 3], as five nested loops would. Then it is `false`.
fn next_turns(turns: &mut [usize; 5]) -> bool {
    for layer in (0..5).rev() {
        turns[0] += 1;
        if turns[layer] < 4 {
            return true;
        }
        turns[layer] = 0;
    }
    false
}
// ANCHOR_END: next_turns

#[allow(clippy::needless_range_loop)] // ANCHOR: hidden
/// A quarter turn to the left: the right column becomes the top row.
fn turn(plate: &mut Plate) {
    for row in 0..5 {
        for col in 0..5 {
            plate[row][col] = plate[col][4 - row];
        }
    }
}

fn search(cube: &Cube, visited: &mut Cube) -> i32 {
    let mut length = 0;
    visited[0][0][0] = true;
    let mut todo = VecDeque::from([[0, 0, 0]]);
    while let Some(spot) = todo.pop_front() {
        for next in six_around(spot) {
            let [layer, row, col] = next.map(|place| place as usize);
            if is_inside(next) && cube[layer][row][col] && !visited[layer][row][col] {
                visited[layer][row][col] = true;
                todo.push_back(next);
                length += 1;
            }
        }
    }
    length
}
// ANCHOR_END: program

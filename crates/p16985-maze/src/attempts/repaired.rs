//! The first draft with all nine bugs mended. Each bug's file is this program with one put back,
//! and the book's diffs are made against it.

use studylog_kit::{next_permutation, trace};

use super::search::search;
use crate::input::{Cube, Maze, Plate};
use crate::plain::{next_turns, turn, NO_ROUTE};

// ANCHOR: solve
pub fn solve(maze: &Maze) -> i32 {
    let input = maze.plates;
    let mut visited = Cube::default();
    let mut best = NO_ROUTE;
    let mut order = [0, 1, 2, 3, 4];
    loop {
        let mut cube = order.map(|plate| input[plate]);
        let mut turns = [0; 5];
        loop {
            trace!(Chose(order, turns)); // ANCHOR: trace
            let unturned = cube;
            for layer in 0..5 {
                for _ in 0..turns[layer] {
                    turn(&mut cube[layer]);
                }
            }
            visited.fill(Plate::default());
            let length = search(&cube, &mut visited);
            if visited[4][4][4] {
                trace!(Escaped(length)); // ANCHOR: trace
                best = best.min(length);
            }
            cube = unturned;
            if !next_turns(&mut turns) {
                break;
            }
        }
        if !next_permutation(&mut order) {
            break;
        }
    }
    if best == NO_ROUTE {
        return -1;
    }
    best
}
// ANCHOR_END: solve

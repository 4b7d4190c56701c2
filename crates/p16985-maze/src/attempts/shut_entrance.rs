//! Every cell is tested on the way in, except the one that the search starts on.

use std::collections::VecDeque;

use studylog_kit::next_permutation;

use super::search::{is_inside, six_around};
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
            let unturned = cube;
            for layer in 0..5 {
                for _ in 0..turns[layer] {
                    turn(&mut cube[layer]);
                }
            }
            visited.fill(Plate::default());
            let length = search(&cube, &mut visited);
            if visited[4][4][4] {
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

// ANCHOR: search
fn search(cube: &Cube, visited: &mut Cube) -> i32 {
    let mut length = 0;
    visited[0][0][0] = true;
    let mut todo = VecDeque::from([([0, 0, 0], 0)]);
    while let Some((spot, moves)) = todo.pop_front() {
        if spot == [4, 4, 4] {
            length = moves;
        }
        for next in six_around(spot) {
            let [layer, row, col] = next.map(|place| place as usize);
            if is_inside(next) && cube[layer][row][col] && !visited[layer][row][col] {
                visited[layer][row][col] = true;
                todo.push_back((next, moves + 1));
            }
        }
    }
    length
}
// ANCHOR_END: search

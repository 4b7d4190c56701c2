//! Breadth-first search, once from the start and once from the goal. A path that breaks a wall
//! walks to it from the start and on from it to the goal, over open cells both times. So each
//! search may step onto a wall but not past it, and the answer is the best cell for the two to meet
//! at.
//!
//! O(nm).

use std::collections::VecDeque;

use crate::toolbox::{Cell, Grid, Input};

pub fn solve(input: &mut Input) -> i32 {
    let rows = input.read();
    let cols = input.read();
    let map = input.letter_grid(rows, cols);
    let from_start = steps_up_to_walls(&map, (0, 0));
    let from_goal = steps_up_to_walls(&map, map.last_cell());

    // A path has one more cell than it has steps.
    let length_through = |cell: Cell| Some(from_start[cell]? + from_goal[cell]? + 1);
    map.cells().filter_map(length_through).min().unwrap_or(-1)
}

fn steps_up_to_walls(map: &Grid<u8>, start: Cell) -> Grid<Option<i32>> {
    let mut steps = map.same_size(None);
    steps[start] = Some(0);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((cell, so_far)) = queue.pop_front() {
        for next in map.neighbours(cell) {
            if steps[next].is_none() {
                steps[next] = Some(so_far + 1);
                if map[next] == b'0' {
                    queue.push_back((next, so_far + 1));
                }
            }
        }
    }
    steps
}

//! Breadth-first search. A path is just as long when it is walked backwards, so one search from the
//! goal gives the distance of every cell. Blocked land always shows 0, and only open land that the
//! search never reaches shows -1.
//!
//! O(nm).

use std::collections::VecDeque;

use crate::toolbox::{lines, spaced, Grid, Input};

const OPEN: u8 = 1;
const GOAL: u8 = 2;
const NOT_REACHED: i32 = -1;

pub fn solve(input: &mut Input) -> String {
    let rows = input.read();
    let cols = input.read();
    let land: Grid<u8> = input.grid(rows, cols);

    let mut distance = land.same_size(0);
    let mut queue = VecDeque::new();
    for cell in land.cells() {
        match land[cell] {
            OPEN => distance[cell] = NOT_REACHED,
            GOAL => queue.push_back(cell),
            _ => {}
        }
    }

    while let Some(cell) = queue.pop_front() {
        for next in land.neighbours(cell) {
            if distance[next] == NOT_REACHED {
                distance[next] = distance[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    lines(distance.cell_values().chunks(cols).map(spaced))
}

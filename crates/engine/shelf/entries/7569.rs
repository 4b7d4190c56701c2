//! Breadth-first search from all the ripe tomatoes at once, in six directions. A tomato ripens on
//! the day that is its distance from the nearest ripe one, so the last one out of the queue gives
//! the answer. A tomato that the search does not reach never ripens.
//!
//! O(mnh).

use std::collections::VecDeque;

use crate::toolbox::{Grid, Input};

const UNRIPE: i8 = 0;
const RIPE: i8 = 1;

pub fn solve(input: &mut Input) -> i32 {
    let cols = input.read();
    let rows = input.read();
    let floor_count: usize = input.read();
    let mut floors: Vec<Grid<i8>> = Vec::new();
    let mut queue = VecDeque::new();
    for floor in 0..floor_count {
        floors.push(input.grid(rows, cols));
        for cell in floors[floor].cells() {
            if floors[floor][cell] == RIPE {
                queue.push_back((floor, cell, 0));
            }
        }
    }

    let mut last_day = 0;
    let mut touching = Vec::new();
    while let Some((floor, cell, day)) = queue.pop_front() {
        last_day = day;
        for beside in floors[floor].neighbours(cell) {
            touching.push((floor, beside));
        }
        if floor > 0 {
            touching.push((floor - 1, cell));
        }
        if floor + 1 < floor_count {
            touching.push((floor + 1, cell));
        }
        while let Some((next_floor, next_cell)) = touching.pop() {
            if floors[next_floor][next_cell] == UNRIPE {
                floors[next_floor][next_cell] = RIPE;
                queue.push_back((next_floor, next_cell, day + 1));
            }
        }
    }
    if floors.iter().any(|floor| floor.cell_values().contains(&UNRIPE)) {
        return -1;
    }
    last_day
}

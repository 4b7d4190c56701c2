//! Flood fill in eight directions, since land that touches at a corner is joined too. Any land that
//! is still on the map starts a new island. The fill sinks all of that island, so it is counted
//! once.
//!
//! O(wh) for each map.

use crate::toolbox::{lines, Cell, Grid, Input};

const AROUND: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

pub fn solve(input: &mut Input) -> String {
    let mut answers = Vec::new();
    loop {
        let cols = input.read();
        let rows = input.read();
        if cols == 0 {
            return lines(answers);
        }
        let mut is_land = input.grid::<u8>(rows, cols).map_values(|value| value == 1);
        let mut islands = 0;
        for cell in is_land.cells() {
            if is_land[cell] {
                islands += 1;
                sink_island(&mut is_land, cell);
            }
        }
        answers.push(islands);
    }
}

fn sink_island(is_land: &mut Grid<bool>, start: Cell) {
    is_land[start] = false;
    let mut stack = vec![start];
    while let Some(cell) = stack.pop() {
        for next in is_land.reachable(cell, &AROUND) {
            if is_land[next] {
                is_land[next] = false;
                stack.push(next);
            }
        }
    }
}

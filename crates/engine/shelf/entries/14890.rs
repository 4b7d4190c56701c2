//! Simulation, on each road cut into level stretches. Two stretches that meet must differ in height
//! by exactly one, and the ramp between them lies on the lower. So a road can be walked if every
//! stretch is long enough for its ramps, one for each higher stretch beside it.
//!
//! O(n²).

use crate::toolbox::{Grid, Input};

pub fn solve(input: &mut Input) -> usize {
    let size = input.read();
    let ramp_length = input.read();
    let map: Grid<u8> = input.grid(size, size);

    let mut road_count = 0;
    for line in 0..size {
        let across = Vec::from_iter((0..size).map(|col| map[(line, col)]));
        let down = Vec::from_iter((0..size).map(|row| map[(row, line)]));
        for road in [across, down] {
            if can_walk(&road, ramp_length) {
                road_count += 1;
            }
        }
    }
    road_count
}

fn can_walk(road: &[u8], ramp_length: usize) -> bool {
    let stretches = Vec::from_iter(road.chunk_by(|one, other| one == other));
    let mut free_cells = Vec::from_iter(stretches.iter().map(|stretch| stretch.len()));
    for after in 1..stretches.len() {
        let before = after - 1;
        let height_before = stretches[before][0];
        let height_after = stretches[after][0];
        let lower = if height_before < height_after { before } else { after };
        if height_before.abs_diff(height_after) > 1 || free_cells[lower] < ramp_length {
            return false;
        }
        free_cells[lower] -= ramp_length;
    }
    true
}

//! Simulation with a flood fill. The outside air spreads from a corner, and each cell of cheese
//! counts the sides on which the air has met it. At the second side it is due to melt. Air never
//! turns back into cheese, so each hour's fill carries on from the cells that have just melted.
//!
//! O(nm), since the air enters each cell once.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let rows = input.read();
    let cols = input.read();
    let is_cheese = input.grid::<u8>(rows, cols).map_values(|value| value == 1);

    let mut exposed_sides = is_cheese.same_size(0);
    let mut is_reached = is_cheese.same_size(false);
    is_reached[(0, 0)] = true;
    let mut new_air = vec![(0, 0)];
    let mut hours = 0;
    loop {
        let mut melting = Vec::new();
        while let Some(cell) = new_air.pop() {
            for next in is_cheese.neighbours(cell) {
                if is_cheese[next] {
                    exposed_sides[next] += 1;
                    if exposed_sides[next] == 2 {
                        melting.push(next);
                    }
                } else if !is_reached[next] {
                    is_reached[next] = true;
                    new_air.push(next);
                }
            }
        }
        if melting.is_empty() {
            return hours;
        }
        hours += 1;
        new_air = melting;
    }
}

//! Simulation with a flood fill. The corner is always outside the cheese, so a fill from there
//! covers the outside air and none of the closed holes. The cheese that the fill bumps into is what
//! melts in that hour.
//!
//! O(nm) for each hour, and there are fewer than min(n, m) hours.

use crate::toolbox::{Cell, Grid, Input};

pub fn solve(input: &mut Input) -> String {
    let rows = input.read();
    let cols = input.read();
    let mut is_cheese = input.grid::<u8>(rows, cols).map_values(|value| value == 1);

    let mut hours = 0;
    let mut last_melted = 0;
    while is_cheese.cell_values().contains(&true) {
        let melting = exposed_cheese(&is_cheese);
        hours += 1;
        last_melted = melting.len();
        for cell in melting {
            is_cheese[cell] = false;
        }
    }
    format!("{hours}\n{last_melted}")
}

fn exposed_cheese(is_cheese: &Grid<bool>) -> Vec<Cell> {
    let mut exposed = Vec::new();
    let mut is_seen = is_cheese.same_size(false);
    is_seen[(0, 0)] = true;
    let mut air = vec![(0, 0)];
    while let Some(cell) = air.pop() {
        for next in is_cheese.neighbours(cell) {
            if is_seen[next] {
                continue;
            }
            is_seen[next] = true;
            if is_cheese[next] {
                exposed.push(next);
            } else {
                air.push(next);
            }
        }
    }
    exposed
}

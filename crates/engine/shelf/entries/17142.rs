//! Exhaustive search over the viruses to activate, with a breadth-first search from all the chosen
//! ones at once. The spread takes a second to enter an inactive virus's cell, as for any other. But
//! that cell holds a virus already, so only the empty cells decide when the spread is complete.
//!
//! O(C(v, m) · n²), for v viruses.

use crate::toolbox::{steps_from, Cell, Grid, Input, UNREACHED};

const EMPTY: u8 = 0;
const WALL: u8 = 1;
const VIRUS: u8 = 2;

pub fn solve(input: &mut Input) -> i64 {
    let size = input.read();
    let active_count: u32 = input.read();
    let lab: Grid<u8> = input.grid(size, size);
    let is_open = Grid::from_fn(size, size, |cell| lab[cell] != WALL);
    let viruses: Vec<Cell> = lab.cells().filter(|&cell| lab[cell] == VIRUS).collect();
    let empty_cells: Vec<Cell> = lab.cells().filter(|&cell| lab[cell] == EMPTY).collect();

    let mut soonest = UNREACHED;
    for chosen in 0..1_u32 << viruses.len() {
        if chosen.count_ones() != active_count {
            continue;
        }
        let mut active = Vec::new();
        for (index, &virus) in viruses.iter().enumerate() {
            if chosen & (1 << index) != 0 {
                active.push(virus);
            }
        }

        let arrival = steps_from(&is_open, &active);
        // `UNREACHED` is greater than any time, so a single missed cell spoils the choice.
        let mut finish = 0;
        for &cell in &empty_cells {
            finish = finish.max(arrival[cell]);
        }
        soonest = soonest.min(finish);
    }

    if soonest == UNREACHED {
        -1
    } else {
        soonest as i64
    }
}

/// Each case shows one of the ways to mistreat an inactive virus.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let labs = [
        ("nothing-to-fill", "4 1\n2 2 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 2\n"),
        ("through-inactive-viruses", "4 1\n0 2 2 2\n1 1 1 2\n1 1 1 2\n1 1 1 0\n"),
        ("inactive-virus-last", "4 1\n0 2 2 2\n1 1 1 2\n1 1 1 1\n1 1 1 1\n"),
        ("inactive-virus-walled-in", "4 1\n2 0 0 0\n0 0 0 0\n0 0 1 1\n0 0 1 2\n"),
    ];
    Vec::from(labs.map(|(name, lab)| (name, lab.to_string())))
}

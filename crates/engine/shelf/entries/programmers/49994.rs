//! Simulation, with a set of the paths that have been walked. A path is stored as its two ends with
//! the lesser first, so that it is the same path in both directions.
//!
//! O(n), for n commands.

use std::collections::HashSet;

const BORDER: i32 = 5;

pub fn solution(dirs: String) -> usize {
    let mut walked = HashSet::new();
    let mut here = (0, 0);
    for direction in dirs.chars() {
        let next = step(here, direction);
        if is_inside(next) {
            walked.insert((here.min(next), here.max(next)));
            here = next;
        }
    }
    walked.len()
}

fn step((x, y): (i32, i32), direction: char) -> (i32, i32) {
    match direction {
        'U' => (x, y + 1),
        'D' => (x, y - 1),
        'R' => (x + 1, y),
        _ => (x - 1, y),
    }
}

fn is_inside((x, y): (i32, i32)) -> bool {
    x.abs() <= BORDER && y.abs() <= BORDER
}

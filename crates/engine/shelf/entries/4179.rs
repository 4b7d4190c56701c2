//! Two breadth-first searches, one from all the fires at once and one from Jihoon. He can leave by
//! any cell on the edge that he reaches before the fire does. The way there needs no test: a fire
//! that caught him on it could follow him, and would be at that edge no later than he is.
//!
//! O(rc).

use crate::toolbox::{lines, steps_from, Input, UNREACHED};

pub fn solve(input: &mut Input) -> String {
    let rows = input.read();
    let cols = input.read();
    let maze = input.letter_grid(rows, cols);
    let fires = Vec::from_iter(maze.cells().filter(|&cell| maze[cell] == b'F'));
    let start = Vec::from_iter(maze.cells().filter(|&cell| maze[cell] == b'J'));
    let is_open = maze.map_values(|letter| letter != b'#');

    let burns_at = steps_from(&is_open, &fires);
    let arrives_at = steps_from(&is_open, &start);
    let mut escape = UNREACHED;
    for cell in is_open.cells() {
        let is_on_edge = is_open.neighbours(cell).count() < 4;
        if is_on_edge && arrives_at[cell] < burns_at[cell] {
            escape = escape.min(arrives_at[cell] + 1);
        }
    }
    if escape == UNREACHED {
        return "IMPOSSIBLE".to_string();
    }
    escape.to_string()
}

/// In most generated mazes Jihoon starts on the edge, and never has to race the fire.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let maze = |rows: &[&str]| format!("{} {}\n{}\n", rows.len(), rows[0].len(), lines(rows));
    vec![
        ("tie-at-the-exit", maze(&["###.#", "#J..#", "###.#", "###F#"])),
        ("one-step-ahead", maze(&["###.#", "#J..#", "###.#", "###.#", "###F#"])),
        ("fire-at-his-heels", maze(&["#######", "#FJ....", "#######"])),
        ("fire-walled-in", maze(&["#######", "#F#J...", "#######"])),
        ("second-fire-is-nearer", maze(&["F######", "...J...", "######F"])),
        ("only-the-far-exit", maze(&["F########", "...J.....", "#########"])),
        ("no-fire", maze(&["#####", "#J#.#", "#...#", "###.#"])),
    ]
}

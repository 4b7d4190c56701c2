//! Flood fill from Doyeon's cell. A person does not block the way, so the fill stops only at walls,
//! and counts the people that it passes. A cell becomes a wall once it is found, so that nobody is
//! counted twice.
//!
//! O(nm).

use crate::toolbox::Input;

const DOYEON: u8 = b'I';
const PERSON: u8 = b'P';
const WALL: u8 = b'X';

pub fn solve(input: &mut Input) -> String {
    let rows = input.read();
    let cols = input.read();
    let mut campus = input.letter_grid(rows, cols);
    let start = campus.cells().find(|&cell| campus[cell] == DOYEON).expect("Doyeon is there");

    let mut people_met = 0;
    campus[start] = WALL;
    let mut stack = vec![start];
    while let Some(cell) = stack.pop() {
        for next in campus.neighbours(cell) {
            if campus[next] == WALL {
                continue;
            }
            if campus[next] == PERSON {
                people_met += 1;
            }
            campus[next] = WALL;
            stack.push(next);
        }
    }

    if people_met == 0 {
        "TT".to_string()
    } else {
        people_met.to_string()
    }
}

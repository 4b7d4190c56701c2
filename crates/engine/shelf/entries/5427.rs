//! One breadth-first search for the fire and the runner together. The fires are queued first, so in
//! each second they spread before he moves, and he never enters a cell that is about to burn. The
//! fire need not enter his cells: wherever it could go from one of them, he gets there sooner.
//!
//! O(wh) for each building.

use std::collections::VecDeque;

use crate::toolbox::{lines, Grid, Input};

pub fn solve(input: &mut Input) -> String {
    let test_count: usize = input.read();
    let mut answers = Vec::new();
    for _ in 0..test_count {
        let cols = input.read();
        let rows = input.read();
        match seconds_to_escape(input.letter_grid(rows, cols)) {
            Some(seconds) => answers.push(seconds.to_string()),
            None => answers.push("IMPOSSIBLE".to_string()),
        }
    }
    lines(answers)
}

fn seconds_to_escape(mut building: Grid<u8>) -> Option<u32> {
    let mut queue = VecDeque::new();
    for cell in building.cells() {
        match building[cell] {
            b'*' => queue.push_front((cell, 0)),
            b'@' => queue.push_back((cell, 0)),
            _ => {}
        }
    }
    while let Some((cell, seconds)) = queue.pop_front() {
        let is_on_edge = building.neighbours(cell).count() < 4;
        if building[cell] == b'@' && is_on_edge {
            return Some(seconds + 1);
        }
        for next in building.neighbours(cell) {
            if building[next] == b'.' {
                building[next] = building[cell];
                queue.push_back((next, seconds + 1));
            }
        }
    }
    None
}

/// Most generated buildings have the runner on the edge. In these he starts in the middle.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let mut seed: usize = 1;
    let mut text = String::from("100\n");
    for _ in 0..100 {
        text += "11 9\n";
        for row in 0..9 {
            for col in 0..11 {
                seed = seed * 75 % 65_537;
                text.push(match seed % 100 {
                    _ if (row, col) == (4, 5) => '@',
                    0..=3 => '*',
                    4..=33 => '#',
                    _ => '.',
                });
            }
            text.push('\n');
        }
    }
    vec![("races-from-the-middle", text)]
}

//! Recursion on the pattern's size. A pattern is three bands of the next smaller one. The top and
//! the bottom band hold three copies side by side, and the middle band has a blank in place of the
//! second.
//!
//! O(n²).

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    lines(pattern(input.read()))
}

fn pattern(size: usize) -> Vec<String> {
    if size == 1 {
        return vec!["*".to_string()];
    }
    let smaller = pattern(size / 3);
    let blank = " ".repeat(size / 3);
    let mut rows = Vec::new();
    for band in 0..3 {
        for row in &smaller {
            let middle = if band == 1 { &blank } else { row };
            rows.push(format!("{row}{middle}{row}"));
        }
    }
    rows
}

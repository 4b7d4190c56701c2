//! Two nested loops. The outer one goes through the letters in order, and the inner one writes all
//! the copies of a letter before the next letter begins.
//!
//! O(r · l) for each test, with l letters that are each written r times.

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let test_count: usize = input.read();
    let mut answers = Vec::new();
    for _ in 0..test_count {
        let copies: usize = input.read();
        let mut stretched = String::new();
        for letter in input.word().chars() {
            for _ in 0..copies {
                stretched.push(letter);
            }
        }
        answers.push(stretched);
    }
    lines(answers)
}

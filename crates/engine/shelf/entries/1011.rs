//! Mathematics. The farthest flight speeds up and then slows down: 1, 2, ..., k, ..., 2, 1 covers
//! k² in 2k - 1 jumps. One more jump adds up to k, and a second reaches the next square. Any
//! shorter distance can be flown too, so it is enough to see where it lies between two squares.
//!
//! O(1) for each test.

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let test_count: usize = input.read();
    let mut answers = Vec::new();
    for _ in 0..test_count {
        let start: u64 = input.read();
        let goal: u64 = input.read();
        answers.push(fewest_jumps(goal - start));
    }
    lines(answers)
}

fn fewest_jumps(distance: u64) -> u64 {
    let top_speed = distance.isqrt();
    let left_over = distance - top_speed * top_speed;
    2 * top_speed - 1 + left_over.div_ceil(top_speed)
}

/// The answer steps up just after k² and after k² + k, which a rounded square root can miss.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let mut tests = Vec::new();
    for k in [2, 3, 5000, 46_340] {
        for distance in [k * k - 1, k * k, k * k + 1, k * k + k, k * k + k + 1] {
            tests.push(format!("0 {distance}"));
        }
    }
    vec![("around-the-steps", format!("{}\n{}\n", tests.len(), lines(&tests)))]
}

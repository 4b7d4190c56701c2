//! Greedy. The holiday splits into whole periods and some days that are left over, and no part can
//! hold more camping than the allowance. Camping at the very start of each part reaches that bound.
//! The days left over may be fewer than the allowance, or more.
//!
//! O(1) for each test.

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let mut answers = Vec::new();
    loop {
        let allowance: u64 = input.read();
        let period: u64 = input.read();
        let holiday: u64 = input.read();
        if period == 0 {
            return lines(answers);
        }
        let whole_periods = holiday / period;
        let left_over = holiday % period;
        let days = whole_periods * allowance + left_over.min(allowance);
        answers.push(format!("Case {}: {days}", answers.len() + 1));
    }
}

//! Dynamic programming. A sum ends in 1, 2 or 3, and what comes before that is a sum of its own. So
//! the ways to make a total are the ways to make the three totals below it, added up. One table
//! serves all the tests.
//!
//! O(n + t), for t tests with totals up to n.

use crate::toolbox::{lines, Input};

const MODULUS: u64 = 1_000_000_009;

pub fn solve(input: &mut Input) -> String {
    let test_count: usize = input.read();
    // The total 0 is made in one way, by the empty sum.
    let mut ways = vec![1, 1, 2];
    let mut answers = Vec::new();
    for _ in 0..test_count {
        let wanted: usize = input.read();
        for total in ways.len()..=wanted {
            ways.push((ways[total - 1] + ways[total - 2] + ways[total - 3]) % MODULUS);
        }
        answers.push(ways[wanted]);
    }
    lines(answers)
}

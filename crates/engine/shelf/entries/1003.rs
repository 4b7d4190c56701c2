//! Dynamic programming. The call for n makes the calls for n - 1 and n - 2, so it prints as many
//! zeros, and as many ones, as those two together. One table answers all the tests.
//!
//! O(n) for the table, then O(1) for each test.

use crate::toolbox::{lines, Input};

const LARGEST: usize = 40;

pub fn solve(input: &mut Input) -> String {
    let mut zeros = vec![1, 0];
    let mut ones = vec![0, 1];
    for n in 2..=LARGEST {
        zeros.push(zeros[n - 1] + zeros[n - 2]);
        ones.push(ones[n - 1] + ones[n - 2]);
    }

    let test_count: usize = input.read();
    let mut answers = Vec::new();
    for _ in 0..test_count {
        let n: usize = input.read();
        answers.push(format!("{} {}", zeros[n], ones[n]));
    }
    lines(answers)
}

//! Sorting the numbers as texts. In dictionary order, all the numbers that start with a given
//! number come straight after it. So it is enough to compare each number with the next one.
//!
//! O(n log n) comparisons of at most ten digits, for each list.

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let test_count: usize = input.read();
    let mut answers = Vec::new();
    for _ in 0..test_count {
        let number_count: usize = input.read();
        // The numbers stay texts, because a zero at the front is dialled like any other digit.
        let mut numbers = Vec::from_iter((0..number_count).map(|_| input.word()));
        numbers.sort_unstable();
        let has_prefix = numbers.windows(2).any(|pair| pair[1].starts_with(pair[0]));
        answers.push(if has_prefix { "NO" } else { "YES" });
    }
    lines(answers)
}

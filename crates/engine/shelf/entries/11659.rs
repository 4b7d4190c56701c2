//! Prefix sums. The sum of a range is the sum of everything up to its end, less the sum of
//! everything before its start. Those sums are worked out once, for all the queries.
//!
//! O(n + m), for n numbers and m queries.

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let count: usize = input.read();
    let query_count: usize = input.read();
    let mut sum_up_to = vec![0; count + 1];
    for position in 1..=count {
        let number: u64 = input.read();
        sum_up_to[position] = sum_up_to[position - 1] + number;
    }

    let mut sums = Vec::new();
    for _ in 0..query_count {
        let first: usize = input.read();
        let last: usize = input.read();
        sums.push(sum_up_to[last] - sum_up_to[first - 1]);
    }
    lines(sums)
}

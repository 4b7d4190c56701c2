//! Dynamic programming. The last term of a sum is 1, 2 or 3, and what comes before it is any sum
//! for the rest. So each count is the sum of the three counts before it.
//!
//! O(n + t), for t tests with totals up to n.

use crate::toolbox::{lines, Input};

const GREATEST_TOTAL: usize = 10;

pub fn solve(input: &mut Input) -> String {
    let mut ways = [0; GREATEST_TOTAL + 1];
    // The sum with no terms is the one way to make 0.
    ways[0] = 1;
    for total in 1..=GREATEST_TOTAL {
        for last_term in 1..=total.min(3) {
            ways[total] += ways[total - last_term];
        }
    }

    let test_count = input.read();
    let totals: Vec<usize> = input.list(test_count);
    lines(totals.into_iter().map(|total| ways[total]))
}

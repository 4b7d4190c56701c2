//! Two pointers. For each end, find the earliest start from which no number repeats. Every start
//! from there to the end gives a run that counts. The earliest start only moves forwards: it jumps
//! past the last copy of the number that has just come in.
//!
//! O(n).

use crate::toolbox::Input;

const GREATEST_NUMBER: usize = 100_000;

pub fn solve(input: &mut Input) -> u64 {
    let count: u64 = input.read();
    // Positions count from 1, so 0 means that a number has not been seen.
    let mut last_position = vec![0; GREATEST_NUMBER + 1];
    let mut earliest_start = 1;
    let mut run_count = 0;
    for end in 1..=count {
        let number: usize = input.read();
        earliest_start = earliest_start.max(last_position[number] + 1);
        last_position[number] = end;
        run_count += end - earliest_start + 1;
    }
    run_count
}

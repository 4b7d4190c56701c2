//! Arithmetic. The smallest run of k consecutive numbers is 1 + 2 + ... + k, and moving a run up by
//! one adds k to its sum. So a run of length k gives n exactly when k divides what the smallest run
//! lacks.
//!
//! O(√n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    count_runs(input.read())
}

pub fn count_runs(target: u32) -> u32 {
    let mut ways = 0;
    let mut length = 1;
    let mut smallest_sum = 1;
    while smallest_sum <= target {
        if (target - smallest_sum).is_multiple_of(length) {
            ways += 1;
        }
        length += 1;
        smallest_sum += length;
    }
    ways
}

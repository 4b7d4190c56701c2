//! This is BOJ's 2018, which tries each length that a run of consecutive numbers can have.
//!
//! O(√n).

use super::boj_2018::count_runs;

pub fn solution(n: u32) -> u32 {
    count_runs(n)
}

//! A greedy order: the quickest person goes first. If a slower person stands just before a quicker
//! one, swapping them lowers the total and changes nothing for anyone else. So the sorted queue is
//! the best one.
//!
//! O(n log n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u64 {
    let person_count = input.read();
    let mut durations: Vec<u64> = input.list(person_count);
    durations.sort_unstable();

    let mut clock = 0;
    let mut total = 0;
    for duration in durations {
        clock += duration;
        total += clock;
    }
    total
}

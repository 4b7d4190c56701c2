//! The box is filled from the commonest size down. No other choice of so many sizes holds more
//! tangerines, so none fills the box sooner.
//!
//! O(n log n), for n tangerines.

use std::collections::HashMap;

use crate::toolbox::arguments;

pub fn solution(k: usize, tangerine: Vec<u32>) -> u32 {
    let mut count_of: HashMap<u32, usize> = HashMap::new();
    for size in tangerine {
        *count_of.entry(size).or_default() += 1;
    }
    let mut counts: Vec<usize> = count_of.into_values().collect();
    counts.sort_unstable();

    let mut packed = 0;
    let mut sizes_used = 0;
    for count in counts.into_iter().rev() {
        if packed >= k {
            break;
        }
        packed += count;
        sizes_used += 1;
    }
    sizes_used
}

/// Counting each size with its own pass over the list is slowest when no size repeats.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let all_different: Vec<usize> = (1..=100_000).map(|step| step * 100).collect();
    vec![("all-different", arguments![100_000, all_different])]
}

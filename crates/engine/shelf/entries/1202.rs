//! Greedy with a heap. The bags are filled from the smallest up, each with the most valuable jewel
//! that fits. Whatever fits one bag fits all the later ones, so taking the best now loses nothing.
//!
//! O(n log n + k log k), for n jewels and k bags.

use std::collections::BinaryHeap;

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u64 {
    let jewel_count: usize = input.read();
    let bag_count = input.read();
    let mut jewels: Vec<(u64, u64)> = Vec::new();
    for _ in 0..jewel_count {
        jewels.push((input.read(), input.read()));
    }
    let mut capacities: Vec<u64> = input.list(bag_count);
    jewels.sort_unstable();
    capacities.sort_unstable();

    let mut lightest_first = jewels.into_iter().peekable();
    let mut values_that_fit = BinaryHeap::new();
    let mut stolen = 0;
    for capacity in capacities {
        while let Some((_, value)) = lightest_first.next_if(|&(weight, _)| weight <= capacity) {
            values_that_fit.push(value);
        }
        if let Some(value) = values_that_fit.pop() {
            stolen += value;
        }
    }
    stolen
}

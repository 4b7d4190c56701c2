//! The 0/1 knapsack, by dynamic programming. For each capacity, the best value either leaves the
//! new item out, or takes it and fills the remaining room with earlier items. Capacities are
//! updated from the largest down, so that the smaller ones do not hold the new item yet.
//!
//! O(nk), for n items and a capacity of k.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let item_count: usize = input.read();
    let capacity: usize = input.read();
    let mut best_value = vec![0; capacity + 1];
    for _ in 0..item_count {
        let weight: usize = input.read();
        let value: u32 = input.read();
        for room in (weight..=capacity).rev() {
            let with_item = best_value[room - weight] + value;
            best_value[room] = best_value[room].max(with_item);
        }
    }
    best_value[capacity]
}

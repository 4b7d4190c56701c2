//! The 0/1 knapsack, by dynamic programming. For each capacity, the best value either leaves the
//! new item out, or takes it and fills the remaining room with earlier items. Capacities are
//! updated from the largest down, so that the smaller ones do not hold the new item yet.
//!
//! O(nk), for n items and a capacity of k.

use studylog_kit::{trace, Scanner};

// ANCHOR: solve
pub fn solve(text: &str) -> u32 {
    let mut input = Scanner::new(text);
    let item_count: usize = input.read();
    let capacity: usize = input.read();

    let mut best = vec![0; capacity + 1];
    for _ in 0..item_count {
        let weight: usize = input.read();
        let value: u32 = input.read();
        trace!(NextItem { weight, value }); // ANCHOR: trace
        for room in (weight..=capacity).rev() {
            let with_item = best[room - weight] + value;
            best[room] = best[room].max(with_item);
            trace!(Filled { room, best: best.clone() }); // ANCHOR: trace
        }
    }
    best[capacity]
}
// ANCHOR_END: solve

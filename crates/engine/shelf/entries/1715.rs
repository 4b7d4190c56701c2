//! Greedy, as in Huffman coding. A pile is paid for once for each merge that it goes through, so
//! the two smallest piles should go through the most, and can be merged first. A min-heap keeps
//! finding the two smallest.
//!
//! O(n log n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u64 {
    let pile_count: usize = input.read();
    let mut piles: BinaryHeap<Reverse<u64>> = BinaryHeap::new();
    for _ in 0..pile_count {
        piles.push(Reverse(input.read()));
    }

    let mut comparisons = 0;
    while let (Some(Reverse(smallest)), Some(Reverse(second))) = (piles.pop(), piles.pop()) {
        let merged = smallest + second;
        comparisons += merged;
        piles.push(Reverse(merged));
    }
    comparisons
}

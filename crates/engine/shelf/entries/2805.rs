//! Binary search on the answer. A lower saw never cuts less wood, so the heights that give enough
//! are all below the heights that do not. The wood of one cut can add up to 10^15, which needs 64
//! bits.
//!
//! O(n log h), for n trees with heights up to h.

use crate::toolbox::Input;

const TALLEST_TREE: u64 = 1_000_000_000;

pub fn solve(input: &mut Input) -> u64 {
    let tree_count = input.read();
    let needed: u64 = input.read();
    let trees: Vec<u64> = input.list(tree_count);

    let mut low_enough = 0;
    let mut too_high = TALLEST_TREE;
    while low_enough + 1 < too_high {
        let saw = (low_enough + too_high) / 2;
        if wood_above(&trees, saw) >= needed {
            low_enough = saw;
        } else {
            too_high = saw;
        }
    }
    low_enough
}

fn wood_above(trees: &[u64], saw: u64) -> u64 {
    trees.iter().map(|tree| tree.saturating_sub(saw)).sum()
}

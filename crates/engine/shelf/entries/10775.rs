//! A greedy choice with an ordered set. Each plane takes the highest free gate that it may use,
//! since a lower gate suits every later plane that the higher one would have suited. The set finds
//! that gate without a walk past the taken ones.
//!
//! O(g + p log g), for g gates and p planes.

use std::collections::BTreeSet;

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let gate_count: u32 = input.read();
    let plane_count: u32 = input.read();

    let mut free_gates = BTreeSet::from_iter(1..=gate_count);
    for docked in 0..plane_count {
        let highest_allowed: u32 = input.read();
        let Some(&gate) = free_gates.range(..=highest_allowed).next_back() else {
            return docked;
        };
        free_gates.remove(&gate);
    }
    plane_count
}

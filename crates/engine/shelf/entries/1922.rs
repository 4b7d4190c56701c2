//! Kruskal's algorithm. Take the cables from the cheapest up, and keep each one that joins two
//! separate networks. One that is passed over would be the dearest on a cycle, and a minimum
//! spanning tree can always do without such a cable.
//!
//! O(m log m), for m cables.

use crate::toolbox::{DisjointSets, Input};

pub fn solve(input: &mut Input) -> u32 {
    let computer_count: usize = input.read();
    let cable_count: usize = input.read();
    let mut cables: Vec<(usize, usize, u32)> = Vec::new();
    for _ in 0..cable_count {
        cables.push((input.read(), input.read(), input.read()));
    }
    cables.sort_unstable_by_key(|&(_, _, cost)| cost);

    let mut networks = DisjointSets::new(computer_count + 1);
    let mut total = 0;
    for (one, other, cost) in cables {
        if networks.union(one, other) {
            total += cost;
        }
    }
    total
}

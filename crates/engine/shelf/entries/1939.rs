//! Union-find, as in Kruskal's algorithm. The bridges are opened from the strongest down. The one
//! that first joins the two factories is the answer: the stronger bridges were not enough, and the
//! route that it completes has nothing weaker.
//!
//! O(n + m log m), for n islands and m bridges.

use crate::toolbox::{DisjointSets, Input};

pub fn solve(input: &mut Input) -> u32 {
    let island_count: usize = input.read();
    let bridge_count = input.read();
    let mut bridges = Vec::with_capacity(bridge_count);
    for _ in 0..bridge_count {
        let one: usize = input.read();
        let other: usize = input.read();
        let limit: u32 = input.read();
        bridges.push((limit, one, other));
    }
    let start = input.read();
    let goal = input.read();
    bridges.sort_unstable();

    let mut islands = DisjointSets::new(island_count + 1);
    for &(limit, one, other) in bridges.iter().rev() {
        islands.union(one, other);
        if islands.find(start) == islands.find(goal) {
            return limit;
        }
    }
    unreachable!("a route between the factories is promised")
}

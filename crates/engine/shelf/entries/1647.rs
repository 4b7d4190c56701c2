//! Kruskal's algorithm, stopped one road early. It takes the roads from the cheapest up and keeps
//! those that join two groups of houses. At every moment the roads kept are the cheapest way to
//! have that many groups, so it stops when two are left.
//!
//! O(m log m), for m roads.

use crate::toolbox::{DisjointSets, Input};

pub fn solve(input: &mut Input) -> u32 {
    let house_count: usize = input.read();
    let road_count: usize = input.read();
    let mut roads: Vec<(usize, usize, u32)> = Vec::new();
    for _ in 0..road_count {
        roads.push((input.read(), input.read(), input.read()));
    }
    roads.sort_unstable_by_key(|&(_, _, cost)| cost);

    let mut groups = DisjointSets::new(house_count + 1);
    let mut group_count = house_count;
    let mut total = 0;
    for (one, other, cost) in roads {
        if group_count == 2 {
            break;
        }
        if groups.union(one, other) {
            group_count -= 1;
            total += cost;
        }
    }
    total
}

//! Kruskal's algorithm for a minimum spanning tree. Take the bridges from the cheapest up, and
//! build each one whose islands are not yet connected.
//!
//! O(m log m), for m possible bridges.

use crate::toolbox::DisjointSets;

pub fn solution(n: usize, mut costs: Vec<Vec<usize>>) -> usize {
    costs.sort_by_key(|bridge| bridge[2]);

    let mut connected = DisjointSets::new(n);
    let mut total_cost = 0;
    for bridge in costs {
        let (island, other, cost) = (bridge[0], bridge[1], bridge[2]);
        if connected.union(island, other) {
            total_cost += cost;
        }
    }
    total_cost
}

//! Union-find. Without any edges, every vertex is a component of its own. An edge between two
//! different components makes them one, and any other edge changes nothing.
//!
//! Nearly O(n + m), for n vertices and m edges.

use crate::toolbox::{DisjointSets, Input};

pub fn solve(input: &mut Input) -> usize {
    let vertex_count: usize = input.read();
    let edge_count: usize = input.read();
    let mut components = DisjointSets::new(vertex_count + 1);
    let mut component_count = vertex_count;
    for _ in 0..edge_count {
        let one = input.read();
        let other = input.read();
        if components.union(one, other) {
            component_count -= 1;
        }
    }
    component_count
}

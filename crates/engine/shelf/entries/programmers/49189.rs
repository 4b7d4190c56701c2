//! Breadth-first search from node 1, a whole layer at a time. Each layer is one edge farther away
//! than the one before, so the last layer holds the farthest nodes.
//!
//! O(n + m), for n nodes and m edges.

pub fn solution(n: usize, edge: Vec<Vec<usize>>) -> usize {
    let mut neighbours = vec![Vec::new(); n + 1];
    for ends in edge {
        neighbours[ends[0]].push(ends[1]);
        neighbours[ends[1]].push(ends[0]);
    }

    let mut is_reached = vec![false; n + 1];
    is_reached[1] = true;
    let mut layer = vec![1];
    loop {
        let mut next_layer = Vec::new();
        for &node in &layer {
            for &neighbour in &neighbours[node] {
                if !is_reached[neighbour] {
                    is_reached[neighbour] = true;
                    next_layer.push(neighbour);
                }
            }
        }
        if next_layer.is_empty() {
            return layer.len();
        }
        layer = next_layer;
    }
}

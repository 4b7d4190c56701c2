//! Dijkstra's algorithm, twice. The route visits the two stops in one order or the other, and each
//! of its three legs is a shortest path. Every leg has a stop at one end and the edges go both
//! ways, so the distances from the two stops are all that is needed.
//!
//! O(m log m), for m edges.

use crate::toolbox::{dijkstra, Input, UNREACHED};

pub fn solve(input: &mut Input) -> String {
    let last_vertex: usize = input.read();
    let edge_count: usize = input.read();
    let mut edges_from = vec![Vec::new(); last_vertex + 1];
    for _ in 0..edge_count {
        let one: usize = input.read();
        let other: usize = input.read();
        let length = input.read();
        edges_from[one].push((other, length));
        edges_from[other].push((one, length));
    }
    let first_stop = input.read();
    let second_stop = input.read();

    let from_first = dijkstra(&edges_from, first_stop);
    let from_second = dijkstra(&edges_from, second_stop);
    let between = from_first[second_stop];
    if from_first[1] == UNREACHED || between == UNREACHED || from_first[last_vertex] == UNREACHED {
        return "-1".to_string();
    }
    let in_order = from_first[1] + between + from_second[last_vertex];
    let swapped = from_second[1] + between + from_first[last_vertex];
    in_order.min(swapped).to_string()
}

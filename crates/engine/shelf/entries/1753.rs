//! Dijkstra's algorithm. No edge is negative, so the nearest vertex that is not yet settled cannot
//! be reached more cheaply through the others. A min-heap finds that vertex, and its edges then
//! offer shorter paths to its neighbours.
//!
//! O(n + m log m), for n vertices and m edges.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::toolbox::{lines, Input, UNREACHED};

pub fn solve(input: &mut Input) -> String {
    let vertex_count: usize = input.read();
    let edge_count: usize = input.read();
    let start: usize = input.read();
    let mut edges_from: Vec<Vec<(usize, u64)>> = vec![Vec::new(); vertex_count + 1];
    for _ in 0..edge_count {
        let from: usize = input.read();
        let to = input.read();
        let weight = input.read();
        edges_from[from].push((to, weight));
    }

    let mut distance = vec![UNREACHED; vertex_count + 1];
    distance[start] = 0;
    let mut nearest_first = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((so_far, vertex))) = nearest_first.pop() {
        // A shorter path to the vertex has been found since this entry was pushed.
        if so_far > distance[vertex] {
            continue;
        }
        for &(next, weight) in &edges_from[vertex] {
            if so_far + weight < distance[next] {
                distance[next] = so_far + weight;
                nearest_first.push(Reverse((distance[next], next)));
            }
        }
    }

    let mut answers = Vec::new();
    for &length in &distance[1..] {
        if length == UNREACHED {
            answers.push("INF".to_string());
        } else {
            answers.push(length.to_string());
        }
    }
    lines(answers)
}

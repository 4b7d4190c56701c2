//! Depth-first and breadth-first search. The first follows an edge as far as it leads before it
//! tries the next. The second visits vertices in the order in which it found them. Sorting each
//! vertex's neighbours makes both prefer the smaller number.
//!
//! O(n + m log m), for n vertices and m edges.

use std::collections::VecDeque;

use crate::toolbox::{spaced, Input};

pub fn solve(input: &mut Input) -> String {
    let vertex_count: usize = input.read();
    let edge_count: usize = input.read();
    let start = input.read();
    let mut neighbours = vec![Vec::new(); vertex_count + 1];
    for _ in 0..edge_count {
        let one: usize = input.read();
        let other: usize = input.read();
        neighbours[one].push(other);
        neighbours[other].push(one);
    }
    for list in &mut neighbours {
        list.sort_unstable();
    }

    let mut is_seen = vec![false; neighbours.len()];
    let mut depth_order = Vec::new();
    depth_first(&neighbours, start, &mut is_seen, &mut depth_order);
    let breadth_order = breadth_first(&neighbours, start);
    format!("{}\n{}", spaced(depth_order), spaced(breadth_order))
}

fn depth_first(
    neighbours: &[Vec<usize>],
    vertex: usize,
    is_seen: &mut [bool],
    order: &mut Vec<usize>,
) {
    is_seen[vertex] = true;
    order.push(vertex);
    for &next in &neighbours[vertex] {
        if !is_seen[next] {
            depth_first(neighbours, next, is_seen, order);
        }
    }
}

fn breadth_first(neighbours: &[Vec<usize>], start: usize) -> Vec<usize> {
    let mut is_seen = vec![false; neighbours.len()];
    is_seen[start] = true;
    let mut queue = VecDeque::from([start]);
    let mut order = Vec::new();
    while let Some(vertex) = queue.pop_front() {
        order.push(vertex);
        for &next in &neighbours[vertex] {
            if !is_seen[next] {
                is_seen[next] = true;
                queue.push_back(next);
            }
        }
    }
    order
}

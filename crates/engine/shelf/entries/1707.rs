//! Two-colouring by graph search. Once one vertex of a component has a side, its neighbours must
//! take the other, and so on through the component. The graph is bipartite unless that puts both
//! ends of some edge on one side.
//!
//! O(n + m) for each graph, with n vertices and m edges.

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let test_count: usize = input.read();
    let mut answers = Vec::new();
    for _ in 0..test_count {
        let vertex_count: usize = input.read();
        let edge_count: usize = input.read();
        let mut neighbours = vec![Vec::new(); vertex_count + 1];
        for _ in 0..edge_count {
            let one: usize = input.read();
            let other: usize = input.read();
            neighbours[one].push(other);
            neighbours[other].push(one);
        }
        answers.push(if is_bipartite(&neighbours) { "YES" } else { "NO" });
    }
    lines(answers)
}

fn is_bipartite(neighbours: &[Vec<usize>]) -> bool {
    let mut side = vec![0; neighbours.len()];
    for start in 1..neighbours.len() {
        // The two sides are 1 and -1, so a vertex still at 0 begins a new component.
        if side[start] != 0 {
            continue;
        }
        side[start] = 1;
        let mut stack = vec![start];
        while let Some(vertex) = stack.pop() {
            for &next in &neighbours[vertex] {
                if side[next] == side[vertex] {
                    return false;
                }
                if side[next] == 0 {
                    side[next] = -side[vertex];
                    stack.push(next);
                }
            }
        }
    }
    true
}

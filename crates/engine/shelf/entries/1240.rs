//! Depth-first search for each question. A tree has just one path between two nodes, so the first
//! one found is the answer. The search cannot go round in circles if it never steps straight back.
//!
//! O(nm), for n nodes and m questions.

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let node_count: usize = input.read();
    let question_count: usize = input.read();
    let mut edges_from = vec![Vec::new(); node_count + 1];
    for _ in 1..node_count {
        let one: usize = input.read();
        let other: usize = input.read();
        let length = input.read();
        edges_from[one].push((other, length));
        edges_from[other].push((one, length));
    }

    let mut answers = Vec::new();
    for _ in 0..question_count {
        let start = input.read();
        let goal: usize = input.read();
        answers.push(distances_from(&edges_from, start)[goal]);
    }
    lines(answers)
}

fn distances_from(edges_from: &[Vec<(usize, u64)>], start: usize) -> Vec<u64> {
    let mut distance = vec![0; edges_from.len()];
    let mut stack = vec![(start, start)];
    while let Some((node, parent)) = stack.pop() {
        for &(next, length) in &edges_from[node] {
            if next != parent {
                distance[next] = distance[node] + length;
                stack.push((next, node));
            }
        }
    }
    distance
}

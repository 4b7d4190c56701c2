//! A search from the root. Only one path leads from the root to a node, so the search always comes
//! to a node from its parent, and all the node's other neighbours are its children. The search
//! keeps a stack of its own, because the tree may be too deep for recursion.
//!
//! O(n).

use crate::toolbox::{lines, Input};

const ROOT: usize = 1;

pub fn solve(input: &mut Input) -> String {
    let node_count: usize = input.read();
    let mut neighbours = vec![Vec::new(); node_count + 1];
    for _ in 1..node_count {
        let one: usize = input.read();
        let other: usize = input.read();
        neighbours[one].push(other);
        neighbours[other].push(one);
    }

    let mut parent = vec![0; node_count + 1];
    let mut stack = vec![ROOT];
    while let Some(node) = stack.pop() {
        for &next in &neighbours[node] {
            if next != parent[node] {
                parent[next] = node;
                stack.push(next);
            }
        }
    }
    lines(&parent[2..])
}

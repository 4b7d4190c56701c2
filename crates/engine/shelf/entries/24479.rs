//! Depth-first search with a stack of its own, since a path can be 100,000 vertices long. The
//! neighbours are pushed from the greatest down, so the least comes off first. A vertex counts as
//! visited when it is popped, not when it is pushed, which gives the same order as recursion.
//!
//! O(n + m log m).

use crate::toolbox::{lines, Input};

const NOT_VISITED: usize = 0;

pub fn solve(input: &mut Input) -> String {
    let vertex_count: usize = input.read();
    let edge_count: usize = input.read();
    let start: usize = input.read();
    let mut neighbours = vec![Vec::new(); vertex_count + 1];
    for _ in 0..edge_count {
        let one: usize = input.read();
        let other: usize = input.read();
        neighbours[one].push(other);
        neighbours[other].push(one);
    }

    let mut order = vec![NOT_VISITED; vertex_count + 1];
    let mut visited_count = 0;
    let mut stack = vec![start];
    while let Some(vertex) = stack.pop() {
        if order[vertex] != NOT_VISITED {
            continue;
        }
        visited_count += 1;
        order[vertex] = visited_count;
        neighbours[vertex].sort_unstable();
        for &next in neighbours[vertex].iter().rev() {
            stack.push(next);
        }
    }
    lines(&order[1..])
}

//! Union-find. Each set is a tree, and two elements share a set when they have the same root. A
//! union hangs one root under the other. Every walk to a root halves the path behind it, so a tall
//! tree does not stay tall.
//!
//! O(n + m log n), for n elements and m operations.

use studylog_kit::{trace, Scanner};

// ANCHOR: solve
const UNION: u8 = 0;

pub fn solve(text: &str) -> String {
    let mut input = Scanner::new(text);
    let last_element: usize = input.read();
    let operation_count: usize = input.read();

    let mut parent = Vec::from_iter(0..=last_element);
    let mut answers = Vec::new();
    for _ in 0..operation_count {
        let operation: u8 = input.read();
        let one = input.read();
        let other = input.read();
        let one_root = find_root(&mut parent, one);
        let other_root = find_root(&mut parent, other);
        if operation == UNION {
            if one_root != other_root {
                parent[one_root] = other_root;
            }
            trace!(Joined([one, other], parent.clone())); // ANCHOR: trace
        } else {
            answers.push(if one_root == other_root { "YES" } else { "NO" });
            trace!(Asked([one, other], parent.clone())); // ANCHOR: trace
        }
    }
    answers.join("\n")
}

fn find_root(parent: &mut [usize], mut element: usize) -> usize {
    while parent[element] != element {
        parent[element] = parent[parent[element]];
        element = parent[element];
    }
    element
}
// ANCHOR_END: solve

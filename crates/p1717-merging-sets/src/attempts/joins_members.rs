//! A union hangs the one element that it names under the other.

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
                parent[one] = other;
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

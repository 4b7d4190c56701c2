//! Union-find. Each set is a tree, and two elements share a set when they have the same root. A
//! union hangs one root under the other. Every walk to a root halves the path behind it, so a tall
//! tree does not stay tall.
//!
//! O(n + m log n), for n elements and m operations.

use crate::toolbox::{lines, Input};

const UNION: u8 = 0;

pub fn solve(input: &mut Input) -> String {
    let last_element: usize = input.read();
    let operation_count: usize = input.read();
    let mut parent = Vec::from_iter(0..=last_element);
    let mut answers = Vec::new();
    for _ in 0..operation_count {
        let operation: u8 = input.read();
        let one_root = find_root(&mut parent, input.read());
        let other_root = find_root(&mut parent, input.read());
        if operation == UNION {
            parent[one_root] = other_root;
        } else if one_root == other_root {
            answers.push("YES");
        } else {
            answers.push("NO");
        }
    }
    lines(answers)
}

fn find_root(parent: &mut [usize], mut element: usize) -> usize {
    while parent[element] != element {
        let grandparent = parent[parent[element]];
        parent[element] = grandparent;
        element = grandparent;
    }
    element
}

/// Without path compression or union by size, one of these grows a tree that is a single chain,
/// and each query then walks the whole of it.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let rising = lines((0..50_000).map(|element| format!("0 {element} {}", element + 1)));
    let falling = lines((1..=50_000).rev().map(|element| format!("0 {element} {}", element - 1)));
    let swapped = lines((0..50_000).map(|element| format!("0 {} {element}", element + 1)));
    let queries = "1 0 50000\n".repeat(50_000);
    vec![
        ("rising-chain", format!("50000 100000\n{rising}\n{queries}")),
        ("falling-chain", format!("50000 100000\n{falling}\n{queries}")),
        ("swapped-chain", format!("50000 100000\n{swapped}\n{queries}")),
    ]
}

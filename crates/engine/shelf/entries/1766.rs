//! Topological sort with a min-heap. A problem is ready when all those that should come before it
//! are solved. The heap holds the ready ones, so the easiest of them is always the next.
//!
//! O(n log n + m), for n problems and m rules.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::toolbox::{spaced, Input};

pub fn solve(input: &mut Input) -> String {
    let problem_count: usize = input.read();
    let rule_count: usize = input.read();
    let mut followers = vec![Vec::new(); problem_count + 1];
    let mut waiting_for = vec![0; problem_count + 1];
    for _ in 0..rule_count {
        let earlier: usize = input.read();
        let later: usize = input.read();
        followers[earlier].push(later);
        waiting_for[later] += 1;
    }

    let free_at_once = (1..=problem_count).filter(|&problem| waiting_for[problem] == 0);
    let mut ready = BinaryHeap::from_iter(free_at_once.map(Reverse));
    let mut order = Vec::new();
    while let Some(Reverse(problem)) = ready.pop() {
        order.push(problem);
        for &later in &followers[problem] {
            waiting_for[later] -= 1;
            if waiting_for[later] == 0 {
                ready.push(Reverse(later));
            }
        }
    }
    spaced(order)
}

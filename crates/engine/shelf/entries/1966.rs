//! Simulation with a queue. Priorities repeat, so each document carries its first position, by
//! which the wanted one is recognised when it is printed.
//!
//! O(n³) at the very worst for each test of n documents: n prints, n moves for each, and a scan for
//! each move.

use std::collections::VecDeque;

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let test_count = input.read();
    let mut turns = Vec::with_capacity(test_count);
    for _ in 0..test_count {
        let document_count = input.read();
        let wanted = input.read();
        let priorities = input.list(document_count);
        turns.push(turn_of(wanted, &priorities));
    }
    lines(turns)
}

fn turn_of(wanted: usize, priorities: &[u8]) -> u32 {
    let mut queue = VecDeque::from_iter(0..priorities.len());
    let mut printed = 0;
    while let Some(document) = queue.pop_front() {
        if queue.iter().any(|&other| priorities[other] > priorities[document]) {
            queue.push_back(document);
            continue;
        }
        printed += 1;
        if document == wanted {
            break;
        }
    }
    printed
}

//! Backtracking. A ticket is built from left to right, and each pick comes from the numbers after
//! the last one, so every set of six is made once. The smaller numbers are tried first, which puts
//! the tickets in dictionary order.
//!
//! O(2^k) for each test, with k numbers to choose from.

use crate::toolbox::{lines, spaced, Input};

const TICKET_LENGTH: usize = 6;

pub fn solve(input: &mut Input) -> String {
    let mut answers = Vec::new();
    loop {
        let count = input.read();
        if count == 0 {
            return answers.join("\n\n");
        }
        let numbers: Vec<u32> = input.list(count);
        let mut tickets = Vec::new();
        complete_ticket(&mut Vec::new(), &numbers, &mut tickets);
        answers.push(lines(tickets));
    }
}

fn complete_ticket(chosen: &mut Vec<u32>, candidates: &[u32], tickets: &mut Vec<String>) {
    if chosen.len() == TICKET_LENGTH {
        tickets.push(spaced(chosen.iter()));
        return;
    }
    for (index, &number) in candidates.iter().enumerate() {
        chosen.push(number);
        complete_ticket(chosen, &candidates[index + 1..], tickets);
        chosen.pop();
    }
}

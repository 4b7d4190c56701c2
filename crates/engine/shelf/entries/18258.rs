//! A queue in a ring buffer. A pop only moves the mark where the queue begins, so no number is ever
//! shifted, as it would be when the first item of a plain list is removed.
//!
//! O(n).

use std::collections::VecDeque;

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let command_count: usize = input.read();
    let mut queue: VecDeque<i32> = VecDeque::new();
    let mut replies = Vec::new();
    for _ in 0..command_count {
        match input.word() {
            "push" => queue.push_back(input.read()),
            "pop" => replies.push(queue.pop_front().unwrap_or(-1)),
            "size" => replies.push(queue.len() as i32),
            "empty" => replies.push(i32::from(queue.is_empty())),
            "front" => replies.push(queue.front().copied().unwrap_or(-1)),
            "back" => replies.push(queue.back().copied().unwrap_or(-1)),
            command => unreachable!("`{command}` is not a command"),
        }
    }
    lines(replies)
}

/// Pops from a very long queue are too slow for a program that shifts the numbers.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let pushes = lines((0..1_000_000).map(|index| format!("push {}", index % 100_000 + 1)));
    let pops = "pop\n".repeat(1_000_000);
    vec![("fill-then-drain", format!("2000000\n{pushes}\n{pops}"))]
}

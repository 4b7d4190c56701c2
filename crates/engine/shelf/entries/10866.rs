//! A deque in a ring buffer, which is what `VecDeque` is. Its items may wrap around the end of an
//! array, so either end can grow or shrink without moving the others.
//!
//! O(n), for n commands.

use std::collections::VecDeque;

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let command_count: usize = input.read();
    let mut deque: VecDeque<i32> = VecDeque::new();
    let mut answers = Vec::new();
    for _ in 0..command_count {
        match input.word() {
            "push_front" => deque.push_front(input.read()),
            "push_back" => deque.push_back(input.read()),
            "pop_front" => answers.push(deque.pop_front().unwrap_or(-1)),
            "pop_back" => answers.push(deque.pop_back().unwrap_or(-1)),
            "size" => answers.push(deque.len() as i32),
            "empty" => answers.push(i32::from(deque.is_empty())),
            "front" => answers.push(*deque.front().unwrap_or(&-1)),
            "back" => answers.push(*deque.back().unwrap_or(&-1)),
            command => unreachable!("`{command}` is not a command"),
        }
    }
    lines(answers)
}

//! A stack in a growable array. The top is the array's end, where an item can be added or removed
//! without moving any other.
//!
//! O(n), for n commands.

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let command_count: usize = input.read();
    let mut stack: Vec<i32> = Vec::new();
    let mut answers = Vec::new();
    for _ in 0..command_count {
        match input.word() {
            "push" => stack.push(input.read()),
            "pop" => answers.push(stack.pop().unwrap_or(-1)),
            "size" => answers.push(stack.len() as i32),
            "empty" => answers.push(i32::from(stack.is_empty())),
            "top" => answers.push(*stack.last().unwrap_or(&-1)),
            command => unreachable!("`{command}` is not a command"),
        }
    }
    lines(answers)
}

//! Simulation with a stack. There is never a choice: a number that is not yet pushed needs pushes
//! up to it, and then it must be popped. If another number is on top then, that one would have to
//! come out too early, and the sequence cannot be made.
//!
//! O(n).

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let count: usize = input.read();
    let mut stack = Vec::new();
    let mut next_to_push = 1;
    let mut operations = Vec::new();
    for _ in 0..count {
        let wanted: u32 = input.read();
        while next_to_push <= wanted {
            stack.push(next_to_push);
            operations.push('+');
            next_to_push += 1;
        }
        if stack.pop() != Some(wanted) {
            return "NO".to_string();
        }
        operations.push('-');
    }
    lines(operations)
}

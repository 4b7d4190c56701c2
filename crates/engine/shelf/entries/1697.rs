//! Breadth-first search over the positions. Every move takes one second, so the first visit to a
//! position is the soonest. Nothing past 100,000 is needed: stepping back and then doubling is
//! quicker than doubling past it and then stepping back twice.
//!
//! O(x), for positions up to x.

use std::collections::VecDeque;

use crate::toolbox::{Input, UNREACHED};

const LAST_POSITION: usize = 100_000;

pub fn solve(input: &mut Input) -> u64 {
    let start: usize = input.read();
    let goal: usize = input.read();

    let mut seconds = vec![UNREACHED; LAST_POSITION + 1];
    seconds[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(position) = queue.pop_front() {
        if position == goal {
            break;
        }
        for next in [position.saturating_sub(1), position + 1, position * 2] {
            if next <= LAST_POSITION && seconds[next] == UNREACHED {
                seconds[next] = seconds[position] + 1;
                queue.push_back(next);
            }
        }
    }
    seconds[goal]
}

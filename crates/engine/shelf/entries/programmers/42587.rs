//! The queue is simulated as it is described. Each process carries its first position with it, so
//! that it can be told from others of the same priority.
//!
//! O(p n²), for n processes with p different priorities.

use std::collections::VecDeque;

pub fn solution(priorities: Vec<u32>, location: usize) -> u32 {
    let mut queue: VecDeque<(usize, u32)> = priorities.into_iter().enumerate().collect();
    let mut executed = 0;
    while let Some((position, priority)) = queue.pop_front() {
        let is_outranked = queue.iter().any(|&(_, other)| other > priority);
        if is_outranked {
            queue.push_back((position, priority));
            continue;
        }
        executed += 1;
        if position == location {
            break;
        }
    }
    executed
}

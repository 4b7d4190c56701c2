//! Greedy simulation with a deque. Turning left or right to bring an element to the front leaves
//! the queue in the same state. So the choice has no effect on later ones: take the shorter way.
//!
//! O(nm), for n elements of which m are taken.

use std::collections::VecDeque;

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> usize {
    let size: usize = input.read();
    let wanted_count: usize = input.read();
    let mut queue = VecDeque::from_iter(1..=size);

    let mut turns = 0;
    for _ in 0..wanted_count {
        let wanted: usize = input.read();
        let mut left_turns = 0;
        while queue[0] != wanted {
            queue.rotate_left(1);
            left_turns += 1;
        }
        let right_turns = queue.len() - left_turns;
        turns += left_turns.min(right_turns);
        queue.pop_front();
    }
    turns
}

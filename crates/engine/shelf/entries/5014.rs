//! Breadth-first search over the floors. Each button is an edge, unless it would take the lift out
//! of the building. The search meets the floors in order of the presses that they take, so its
//! first visit to the goal is the best.
//!
//! O(f), for f floors.

use std::collections::VecDeque;

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> String {
    let top_floor: i32 = input.read();
    let start: i32 = input.read();
    let goal: i32 = input.read();
    let up: i32 = input.read();
    let down: i32 = input.read();

    let mut is_seen = vec![false; top_floor as usize + 1];
    is_seen[start as usize] = true;
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((floor, presses)) = queue.pop_front() {
        if floor == goal {
            return presses.to_string();
        }
        for next in [floor + up, floor - down] {
            if (1..=top_floor).contains(&next) && !is_seen[next as usize] {
                is_seen[next as usize] = true;
                queue.push_back((next, presses + 1));
            }
        }
    }
    "use the stairs".to_string()
}

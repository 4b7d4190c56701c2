//! A monotonic stack. A tower hides every lower tower to its left from all the later signals, so
//! those are dropped for good. What is then on top of the stack is the nearest tower that is high
//! enough.
//!
//! O(n), since each tower is pushed once and popped at most once.

use crate::toolbox::{spaced, Input};

pub fn solve(input: &mut Input) -> String {
    let tower_count = input.read();
    let mut receivers = Vec::with_capacity(tower_count);
    // An endlessly high tower 0 receives the signals that pass all the others.
    let mut visible = vec![(0, u32::MAX)];
    for tower in 1..=tower_count {
        let height: u32 = input.read();
        while let Some(&(nearest, nearest_height)) = visible.last() {
            if nearest_height >= height {
                receivers.push(nearest);
                break;
            }
            visible.pop();
        }
        visible.push((tower, height));
    }
    spaced(receivers)
}

//! A monotonic stack. A tower hides every lower tower to its left from all the later signals, so
//! those are dropped for good. What is then on top of the stack is the nearest tower that is high
//! enough.
//!
//! O(n), since each tower is pushed once and popped at most once.

use studylog_kit::{trace, Scanner};

// ANCHOR: solve
pub fn solve(text: &str) -> String {
    let mut input = Scanner::new(text);
    let tower_count = input.read();
    let heights: Vec<u32> = input.list(tower_count);

    let mut receivers = Vec::new();
    let mut visible: Vec<usize> = Vec::new();
    for tower in 0..tower_count {
        let mut receiver = 0;
        while let Some(&other) = visible.last() {
            trace!(Compared(other)); // ANCHOR: trace
            if heights[other] >= heights[tower] {
                receiver = other + 1;
                break;
            }
            visible.pop();
            trace!(Dropped(other)); // ANCHOR: trace
        }
        visible.push(tower);
        trace!(Answered(tower, receiver)); // ANCHOR: trace
        receivers.push(receiver.to_string());
    }
    receivers.join(" ")
}
// ANCHOR_END: solve

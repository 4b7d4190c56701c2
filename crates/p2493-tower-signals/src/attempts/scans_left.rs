//! Each signal is followed to the left, one tower at a time, as the statement describes it.

use studylog_kit::{trace, Scanner};
use studylog_problem::step;

// ANCHOR: solve
pub fn solve(text: &str) -> String {
    let mut input = Scanner::new(text);
    let tower_count = input.read();
    let heights: Vec<u32> = input.list(tower_count);

    let mut receivers = Vec::new();
    for tower in 0..tower_count {
        let mut receiver = 0;
        for other in (0..tower).rev() {
            step(); // ANCHOR: step
            trace!(Compared(other)); // ANCHOR: trace
            if heights[other] >= heights[tower] {
                receiver = other + 1;
                break;
            }
        }
        trace!(Answered(tower, receiver)); // ANCHOR: trace
        receivers.push(receiver.to_string());
    }
    receivers.join(" ")
}
// ANCHOR_END: solve

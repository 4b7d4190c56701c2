//! The search goes on while its two ends differ.

use studylog_kit::{trace, Scanner};

// ANCHOR: solve
pub fn solve(text: &str) -> i64 {
    let mut input = Scanner::new(text);
    let cable_count = input.read();
    let needed: i64 = input.read();
    let cables: Vec<i64> = input.list(cable_count);

    let mut best = 0;
    let mut low = 1;
    let mut high = *cables.iter().max().unwrap();
    while low < high {
        let middle = (low + high) / 2;
        let mut pieces = 0;
        for cable in &cables {
            pieces += cable / middle;
        }
        trace!(Tried { low, high, middle, pieces }); // ANCHOR: trace
        if pieces >= needed {
            best = middle;
            low = middle + 1;
        } else {
            high = middle - 1;
        }
    }
    trace!(Stopped { low, high, best }); // ANCHOR: trace
    best
}
// ANCHOR_END: solve

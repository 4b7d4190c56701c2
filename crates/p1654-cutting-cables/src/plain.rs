//! Binary search on the answer. Longer pieces never come out more numerous, so the lengths that
//! give enough pieces are all those up to some point. Both the count and the sum of two lengths
//! can pass 2^31, so they are kept in 64 bits.
//!
//! O(k log x), for k cables of length up to x.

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
    while low <= high {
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

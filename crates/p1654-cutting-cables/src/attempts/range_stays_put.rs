//! A length that is too long becomes the new upper end.

use studylog_kit::Scanner;
use studylog_problem::step;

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
        step(); // ANCHOR: step
        let middle = (low + high) / 2;
        let mut pieces = 0;
        for cable in &cables {
            pieces += cable / middle;
        }
        if pieces >= needed {
            best = middle;
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    best
}
// ANCHOR_END: solve

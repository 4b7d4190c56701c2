//! The search starts from 0, as a search of an array does.

use studylog_kit::Scanner;

// ANCHOR: solve
pub fn solve(text: &str) -> i64 {
    let mut input = Scanner::new(text);
    let cable_count = input.read();
    let needed: i64 = input.read();
    let cables: Vec<i64> = input.list(cable_count);

    let mut best = 0;
    let mut low = 0;
    let mut high = *cables.iter().max().unwrap();
    while low <= high {
        let middle = (low + high) / 2;
        let mut pieces = 0;
        for cable in &cables {
            pieces += cable / middle;
        }
        if pieces >= needed {
            best = middle;
            low = middle + 1;
        } else {
            high = middle - 1;
        }
    }
    best
}
// ANCHOR_END: solve

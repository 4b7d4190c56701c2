//! Every number of the input fits in 32 bits, so the program uses those throughout.

use studylog_kit::Scanner;

// ANCHOR: solve
pub fn solve(text: &str) -> i32 {
    let mut input = Scanner::new(text);
    let cable_count = input.read();
    let needed: i32 = input.read();
    let cables: Vec<i32> = input.list(cable_count);

    let mut best = 0;
    let mut low = 1;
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

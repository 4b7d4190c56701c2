//! The table is filled from its smallest capacity to its largest.

use studylog_kit::{trace, Scanner};

// ANCHOR: solve
pub fn solve(text: &str) -> u32 {
    let mut input = Scanner::new(text);
    let item_count: usize = input.read();
    let capacity: usize = input.read();

    let mut best = vec![0; capacity + 1];
    for _ in 0..item_count {
        let weight: usize = input.read();
        let value: u32 = input.read();
        trace!(NextItem { weight, value }); // ANCHOR: trace
        for room in weight..=capacity {
            let with_item = best[room - weight] + value;
            best[room] = best[room].max(with_item);
            trace!(Filled { room, best: best.clone() }); // ANCHOR: trace
        }
    }
    best[capacity]
}
// ANCHOR_END: solve

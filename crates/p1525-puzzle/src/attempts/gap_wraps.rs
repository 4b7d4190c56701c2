//! The board is a flat list, and only the ends of the list are treated as edges.

use crate::input::Board;
use crate::plain::search;

pub fn solve(start: &Board) -> i32 {
    search(*start, beside)
}

// ANCHOR: beside
/// The places from which a tile can slide into `gap`: above, below, left and right.
pub fn beside(gap: usize) -> [Option<usize>; 4] {
    [
        (gap >= 3).then(|| gap - 3),
        (gap < 6).then(|| gap + 3),
        (gap > 0).then(|| gap - 1),
        (gap < 8).then(|| gap + 1),
    ]
}
// ANCHOR_END: beside

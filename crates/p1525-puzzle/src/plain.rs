//! Breadth-first search in which a whole board is one node, and a set remembers the boards seen.

use std::collections::{BTreeSet, VecDeque};

use studylog_kit::trace;

use crate::input::Board;

/// The fewest slides that solve `start`, or -1. O(n log n) for the n ≤ 181,440 boards in reach.
pub fn solve(&start: &Board) -> i32 {
    // ANCHOR: search
    let mut seen = BTreeSet::from([start]);
    let mut todo = VecDeque::from([(start, 0)]);
    while let Some((board, slides)) = todo.pop_front() {
        trace!(Took(board, seen.len())); // ANCHOR: trace
        if board == Board::SOLVED {
            return slides;
        }
        for place in beside(board.gap()) {
            let next = board.slide(place);
            trace!(LookedAmong(seen.len())); // ANCHOR: trace
            if seen.insert(next) {
                trace!(Reached(board, next)); // ANCHOR: trace
                todo.push_back((next, slides + 1));
            }
        }
    }
    // ANCHOR_END: search
    -1
}

// ANCHOR: beside
/// The places from which a tile can slide into `gap`: above, below, left and right.
pub fn beside(gap: usize) -> Vec<usize> {
    let mut places = Vec::with_capacity(4);
    if gap >= 3 {
        places.push(gap - 3);
    }
    if gap < 6 {
        places.push(gap + 3);
    }
    let col = gap % 3;
    if col > 0 {
        places.push(gap - 1);
    }
    if col < 2 {
        places.push(gap + 1);
    }
    places
}
// ANCHOR_END: beside

//! The board is a flat list, and only the ends of the list are treated as edges.

use std::collections::{BTreeSet, VecDeque};

use studylog_kit::trace;

use crate::input::Board;

pub fn solve(&start: &Board) -> i32 {
    let mut seen = BTreeSet::from([start]);
    let mut todo = VecDeque::from([(start, 0)]);
    while let Some((board, slides)) = todo.pop_front() {
        trace!(Took(board, seen.len())); // ANCHOR: trace
        if board == Board::SOLVED {
            return slides;
        }
        for place in beside(board.gap()) {
            let next = board.slide(place);
            if seen.insert(next) {
                trace!(Reached(board, next)); // ANCHOR: trace
                todo.push_back((next, slides + 1));
            }
        }
    }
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
    if gap > 0 {
        places.push(gap - 1);
    }
    if gap < 8 {
        places.push(gap + 1);
    }
    places
}
// ANCHOR_END: beside

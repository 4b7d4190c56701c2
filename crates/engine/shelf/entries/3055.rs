//! Two breadth-first searches. The water takes no notice of the hedgehog, so the first search finds
//! the minute at which each cell floods. The second moves the hedgehog, only into cells that flood
//! later than it arrives. Arriving early never hurts, so one visit to a cell is enough.
//!
//! O(rc).

use std::collections::VecDeque;

use crate::toolbox::{steps_from, Input};

pub fn solve(input: &mut Input) -> String {
    let rows = input.read();
    let cols = input.read();
    let mut forest = input.letter_grid(rows, cols);

    let mut springs = Vec::new();
    let mut queue = VecDeque::new();
    let mut can_flood = forest.same_size(false);
    for cell in forest.cells() {
        can_flood[cell] = forest[cell] != b'X' && forest[cell] != b'D';
        match forest[cell] {
            b'*' => springs.push(cell),
            b'S' => queue.push_back((cell, 0)),
            _ => {}
        }
    }
    let floods_at = steps_from(&can_flood, &springs);

    while let Some((cell, minutes)) = queue.pop_front() {
        let arrival = minutes + 1;
        for next in forest.neighbours(cell) {
            if forest[next] == b'D' {
                return arrival.to_string();
            }
            if forest[next] == b'.' && arrival < floods_at[next] {
                // The hedgehog's own letter marks the cells that it has reached.
                forest[next] = b'S';
                queue.push_back((next, arrival));
            }
        }
    }
    "KAKTUS".to_string()
}

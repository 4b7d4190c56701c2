//! Breadth-first search, a whole level at a time, with both layers in one byte for each cell.
//!
//! A *fresh* walker may still break a wall, and a *spent* one has broken its wall. A fresh walker
//! can do all that a spent one can. So a cell that a fresh walker has been on is closed to both,
//! while a cell that a spent walker has been on stays open to a fresh one.
//!
//! Each kind has its own queue, and all the walkers of a level have come equally far. So a queue
//! holds only cells, with no length or count of broken walls beside them.
//!
//! The map is one list of cells, row after row, with a border of closed cells around it. A step
//! then adds or subtracts a fixed offset, and never needs to test for the edge.

use std::iter::repeat_n;
use std::ops::Range;

use studylog_kit::Grid;

use crate::input::Map;

// A cell's byte has one bit for each way in which the cell may still be entered.
const OPEN_TO_SPENT: u8 = 0b001;
const OPEN_TO_FRESH: u8 = 0b010;
/// A wall that no walker has broken yet.
const BREAKABLE: u8 = 0b100;
const CLOSED: u8 = 0;

/// The number of cells on the shortest walk, or -1. O(rows × columns).
pub fn solve(map: &Map) -> i32 {
    let walls = &map.walls;
    // The border cell after a row also comes before the next row, so one column is enough.
    let width = walls.cols() + 1;
    let mut cells = bordered_cells(walls, width);
    let start = width;
    let goal = start + (walls.rows() - 1) * width + (walls.cols() - 1);
    cells[start] = CLOSED; // A fresh walker stands there already.
    search(&mut cells, width, start, goal)
}

fn bordered_cells(walls: &Grid<bool>, width: usize) -> Vec<u8> {
    let mut cells = Vec::with_capacity((walls.rows() + 2) * width);
    cells.extend(repeat_n(CLOSED, width));
    for row in walls.cell_values().chunks(walls.cols()) {
        cells.extend(row.iter().map(|&is_wall| initial_state(is_wall)));
        cells.push(CLOSED);
    }
    cells.extend(repeat_n(CLOSED, width));
    cells
}

fn initial_state(is_wall: bool) -> u8 {
    if is_wall {
        BREAKABLE
    } else {
        OPEN_TO_SPENT | OPEN_TO_FRESH
    }
}

// ANCHOR: search
/// `fresh` walkers may still break a wall; `spent` ones have broken theirs.
/// A cell has a bit for each way to enter it: `OPEN_TO_FRESH`, `OPEN_TO_SPENT` and `BREAKABLE`.
fn search(cells: &mut [u8], width: usize, start: usize, goal: usize) -> i32 {
    let neighbours = |cell: usize| [cell - width, cell - 1, cell + 1, cell + width];
    let mut fresh = Queue::new(cells.len());
    let mut spent = Queue::new(cells.len());
    fresh.push_if(true, start);

    let mut length = 1;
    // Either kind of walker clears this bit when it arrives.
    while has(cells[goal], OPEN_TO_SPENT) {
        let fresh_level = fresh.next_level();
        let spent_level = spent.next_level();
        if fresh_level.is_empty() && spent_level.is_empty() {
            return -1;
        }
        // Fresh walkers go first, so that no spent one follows them onto the same cell.
        for slot in fresh_level {
            for next in neighbours(fresh.cell_in(slot)) {
                let state = cells[next];
                cells[next] = CLOSED;
                fresh.push_if(has(state, OPEN_TO_FRESH), next);
                spent.push_if(has(state, BREAKABLE), next);
            }
        }
        for slot in spent_level {
            for next in neighbours(spent.cell_in(slot)) {
                spent.push_if(has(cells[next], OPEN_TO_SPENT), next);
                cells[next] &= !OPEN_TO_SPENT; // Clears that bit, and keeps the others.
            }
        }
        length += 1;
    }
    length
}
// ANCHOR_END: search

fn has(state: u8, bit: u8) -> bool {
    state & bit != 0
}

/// Once a queue has used this many slots, it goes back to its first. It then stays within a few
/// kilobytes, which the processor can keep in its cache.
const REWIND_AFTER: usize = 2048;

/// A queue of cells that is read a level at a time.
struct Queue {
    /// A `u32` holds any cell, in half the memory of a `usize`.
    slots: Vec<u32>,
    /// The level that is being written is `slots[start..end]`.
    start: usize,
    end: usize,
}

impl Queue {
    /// The system supplies memory only when it is first used, so spare slots are free.
    fn new(capacity: usize) -> Queue {
        Queue { slots: vec![0; capacity], start: 0, end: 0 }
    }

    /// Ends the level that was being written, and returns its slots.
    fn next_level(&mut self) -> Range<usize> {
        if self.start > REWIND_AFTER {
            self.slots.copy_within(self.start..self.end, 0);
            self.end -= self.start;
            self.start = 0;
        }
        let level = self.start..self.end;
        self.start = self.end;
        level
    }

    fn cell_in(&self, slot: usize) -> usize {
        self.slots[slot] as usize
    }

    // ANCHOR: push
    /// A processor guesses which way each `if` will go, and a wrong guess is slow. So this has no
    /// `if`: it always writes the cell, and an unwanted one is overwritten by the next.
    fn push_if(&mut self, is_wanted: bool, cell: usize) {
        self.slots[self.end] = cell as u32;
        self.end += usize::from(is_wanted); // `true` is 1, and `false` is 0.
    }
    // ANCHOR_END: push
}

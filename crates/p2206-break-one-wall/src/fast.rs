//! Both layers in one byte a cell, searched a whole level at a time.
//!
//! A walker that can still break a wall can do all that one who cannot can do. So once it has
//! been on a cell, the cell is closed to both.

use std::ops::Range;

use crate::input::Map;

// What a cell still offers. The border offers nothing, so no step needs a bounds test.
const OPEN_TO_SPENT: u8 = 1;
const OPEN_TO_FRESH: u8 = 2;
const BREAKABLE: u8 = 4;

/// The number of cells on the shortest walk, or -1. O(rows × columns).
pub fn solve(Map { walls }: &Map) -> i32 {
    // One border column serves as both the right and the left edge.
    let width = walls.cols() + 1;
    let mut cells = Vec::with_capacity((walls.rows() + 2) * width);
    cells.resize(width, 0);
    for row in walls.cell_values().chunks(walls.cols()) {
        let offer = |&wall: &bool| if wall { BREAKABLE } else { OPEN_TO_SPENT | OPEN_TO_FRESH };
        cells.extend(row.iter().map(offer));
        cells.push(0);
    }
    let (start, goal) = (width, cells.len() - 2);
    cells.resize(cells.len() + width, 0);
    cells[start] = 0;
    search(&mut cells, width, start, goal)
}

// ANCHOR: search
/// `fresh` walkers may still break a wall; `spent` ones have broken theirs.
fn search(cells: &mut [u8], width: usize, start: usize, goal: usize) -> i32 {
    let around = |cell: usize| [cell - width, cell - 1, cell + 1, cell + width];
    let (mut fresh, mut spent) = (Queue::new(cells.len()), Queue::new(cells.len()));
    fresh.push_if(true, start);
    let mut length = 1;
    while cells[goal] & OPEN_TO_SPENT != 0 {
        let (fresh_level, spent_level) = (fresh.next_level(), spent.next_level());
        if fresh_level.is_empty() && spent_level.is_empty() {
            return -1;
        }
        for at in fresh_level {
            for next in around(fresh.get(at)) {
                let offer = std::mem::take(&mut cells[next]);
                fresh.push_if(offer & OPEN_TO_FRESH != 0, next);
                spent.push_if(offer & BREAKABLE != 0, next);
            }
        }
        for at in spent_level {
            for next in around(spent.get(at)) {
                spent.push_if(cells[next] & OPEN_TO_SPENT != 0, next);
                cells[next] &= !OPEN_TO_SPENT;
            }
        }
        length += 1;
    }
    length
}
// ANCHOR_END: search

/// A queue of cells that is read a level at a time.
struct Queue {
    slots: Vec<u32>,
    /// Where the level that is being written begins and ends.
    start: usize,
    end: usize,
}

impl Queue {
    /// The system hands out only the pages that are written to, so spare room is free.
    fn new(room: usize) -> Queue {
        Queue { slots: vec![0; room], start: 0, end: 0 }
    }

    fn next_level(&mut self) -> Range<usize> {
        // Going back to the front keeps those pages few, and in the cache.
        if self.start > 2048 {
            self.slots.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        std::mem::replace(&mut self.start, self.end)..self.end
    }

    fn get(&self, at: usize) -> usize {
        self.slots[at] as usize
    }

    /// It always writes, so that there is no branch to mispredict.
    fn push_if(&mut self, is_wanted: bool, cell: usize) {
        self.slots[self.end] = cell as u32;
        self.end += usize::from(is_wanted);
    }
}

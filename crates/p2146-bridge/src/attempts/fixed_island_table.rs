//! The posts' program on ordinary Rust arrays, where every index is checked.

use studylog_kit::{Cell, Grid};

use super::program::{self, Globals};
use crate::input::Map;

pub fn solve(map: &Map) -> i32 {
    let (painted, labels) = (map.land.same_size(false), map.land.same_size(0));
    program::solve(map, Arrays { table: [0; 100], painted, labels })
}

// ANCHOR: arrays
struct Arrays {
    /// The side is at most 100. But this is one entry for each island.
    table: [i32; 100],
    painted: Grid<bool>,
    labels: Grid<i32>,
}

impl Globals for Arrays {
    fn list_island(&mut self, island: usize, label: i32) {
        self.table[island] = label;
    }
    // ANCHOR_END: arrays

    fn label(&self, cell: Cell) -> i32 {
        self.labels[cell]
    }

    fn is_painted(&self, cell: Cell) -> bool {
        self.painted[cell]
    }

    fn paint(&mut self, cell: Cell, label: i32) {
        (self.labels[cell], self.painted[cell]) = (label, true);
    }
}

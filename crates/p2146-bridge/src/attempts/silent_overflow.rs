//! `fixed-island-table` on a model of its C++ globals: one run of bytes, with nothing between the
//! arrays to stop a write. `story/compiled.rs` checks the model against `tests/overflow.cpp`.

use std::collections::VecDeque;

use studylog_kit::{trace, Cell, Grid};

use super::fixed_island_table::{shortest_bridge, FIRST_LABEL};
use crate::input::Map;

// ANCHOR: memory
// Where `g++ -O2` 12.2 puts each array on x86-64, in bytes.
const TABLE: usize = 0; // 100 labels, of four bytes each
pub const PAINTED: usize = 416; // 100 rows of 100 cells, one byte each
pub const LABELS: usize = 10_432; // 100 rows of 100 cells, four bytes each
const END: usize = LABELS + 4 * 100 * 100;

pub fn solve(Map { land }: &Map) -> i32 {
    let mut memory = Memory { bytes: vec![0; END] };
    let mut islands = 0;
    for cell in land.cells() {
        trace!(Scanned(cell)); // ANCHOR: trace
        if land[cell] && memory.label(cell) == 0 {
            let label = FIRST_LABEL - islands;
            flood(land, &mut memory, cell, label);
            // This is `table[islands] = label`, as C++ does it.
            memory.write(TABLE + 4 * islands as usize, label);
            trace!(Listed); // ANCHOR: trace
            islands += 1;
        }
    }
    let labels = Grid::from_fn(land.rows(), land.cols(), |cell| memory.label(cell));
    shortest_bridge(&labels, islands)
}
// ANCHOR_END: memory

fn flood(land: &Grid<bool>, memory: &mut Memory, start: Cell, label: i32) {
    memory.paint(start, label);
    let mut todo = VecDeque::from([start]);
    while let Some(cell) = todo.pop_front() {
        for next in land.neighbours(cell) {
            if land[next] && memory.label(next) == 0 {
                if memory.is_painted(next) {
                    trace!(Skipped(next)); // ANCHOR: trace
                    continue;
                }
                memory.paint(next, label);
                todo.push_back(next);
            }
        }
    }
}

struct Memory {
    bytes: Vec<u8>,
}

impl Memory {
    fn write(&mut self, address: usize, value: i32) {
        trace!(Wrote(address, value.to_le_bytes())); // ANCHOR: trace
        self.bytes[address..address + 4].copy_from_slice(&value.to_le_bytes());
    }

    fn label(&self, (row, col): Cell) -> i32 {
        let address = LABELS + 4 * (100 * row + col);
        i32::from_le_bytes(std::array::from_fn(|byte| self.bytes[address + byte]))
    }

    fn is_painted(&self, (row, col): Cell) -> bool {
        self.bytes[PAINTED + 100 * row + col] != 0
    }

    fn paint(&mut self, (row, col): Cell, label: i32) {
        self.bytes[PAINTED + 100 * row + col] = 1;
        self.write(LABELS + 4 * (100 * row + col), label);
        trace!(Painted((row, col))); // ANCHOR: trace
    }
}

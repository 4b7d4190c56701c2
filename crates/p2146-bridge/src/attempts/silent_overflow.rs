//! The posts' program on a model of its C++ globals: one run of bytes, with nothing between the
//! arrays to stop a write.

use studylog_kit::{trace, Cell};

use super::program::{self, Globals};
use crate::input::Map;

pub fn solve(map: &Map) -> i32 {
    program::solve(map, Memory(vec![0; END]))
}

// ANCHOR: memory
// Where `g++ -O2` 12.2 puts each array on x86-64, in bytes.
const TABLE: usize = 0; // 100 labels, of four bytes each
pub const PAINTED: usize = 416; // 100 rows of 100 cells, one byte each
const LABELS: usize = 10_432; // 100 rows of 100 cells, four bytes each
const END: usize = LABELS + 4 * 100 * 100;

struct Memory(Vec<u8>);

impl Memory {
    fn write(&mut self, address: usize, value: i32) {
        self.0[address..][..4].copy_from_slice(&value.to_le_bytes());
    }
}

impl Globals for Memory {
    fn list_island(&mut self, island: usize, label: i32) {
        trace!(Wrote(TABLE + 4 * island)); // ANCHOR: trace
        self.write(TABLE + 4 * island, label);
    }

    fn is_painted(&self, (row, col): Cell) -> bool {
        self.0[PAINTED + 100 * row + col] != 0
    }

    fn label(&self, (row, col): Cell) -> i32 {
        let address = LABELS + 4 * (100 * row + col);
        i32::from_le_bytes(std::array::from_fn(|byte| self.0[address + byte]))
    }

    fn paint(&mut self, (row, col): Cell, label: i32) {
        self.0[PAINTED + 100 * row + col] = 1;
        self.write(LABELS + 4 * (100 * row + col), label);
    }
}
// ANCHOR_END: memory

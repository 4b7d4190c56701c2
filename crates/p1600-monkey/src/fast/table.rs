//! An array that needs no bounds tests, and can be read a chunk at a time.

use std::ops::{Index, IndexMut};

/// How many cells make a chunk.
pub const CHUNK: usize = 32;

/// How many values a `u16` has.
const TABLE_LENGTH: usize = 1 << 16;

/// An array with a slot for every `u16`. No such index can be out of bounds, so the compiler
/// leaves out the test that Rust otherwise makes on each access.
pub struct Table<T> {
    pub slots: Box<[T; TABLE_LENGTH]>,
}

impl<T: Copy + Default> Table<T> {
    /// All zeros. The system supplies memory only when it is first used, so spare slots are free.
    pub fn new() -> Self {
        let zeros = vec![T::default(); TABLE_LENGTH];
        Table { slots: zeros.try_into().ok().expect("the lengths are equal") }
    }

    /// A table whose first `count` slots hold `value`.
    pub fn filled(count: usize, value: T) -> Self {
        let mut table = Table::new();
        table.slots[..count].fill(value);
        table
    }

    pub fn chunk(&self, first: usize) -> &[T] {
        &self.slots[first..first + CHUNK]
    }

    pub fn set_chunk(&mut self, first: usize, values: &[T; CHUNK]) {
        self.slots[first..first + CHUNK].copy_from_slice(values);
    }
}

/// Lets `table[index]` be read.
impl<T> Index<u16> for Table<T> {
    type Output = T;

    fn index(&self, index: u16) -> &T {
        &self.slots[usize::from(index)]
    }
}

/// Lets `table[index]` be written.
impl<T> IndexMut<u16> for Table<T> {
    fn index_mut(&mut self, index: u16) -> &mut T {
        &mut self.slots[usize::from(index)]
    }
}

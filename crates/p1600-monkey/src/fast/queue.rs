//! A queue of cells that can be added to without an `if`.

use super::table::Table;

/// The cells in `slots[head..tail]`. One walk queues a cell at most once, so the slots suffice.
pub struct Queue {
    slots: Table<u16>,
    head: u16,
    tail: u16,
}

impl Queue {
    pub fn new() -> Queue {
        Queue { slots: Table::new(), head: 0, tail: 0 }
    }

    pub fn clear(&mut self) {
        self.head = 0;
        self.tail = 0;
    }

    pub fn len(&self) -> u16 {
        self.tail - self.head
    }

    pub fn front(&self) -> Option<u16> {
        (self.head < self.tail).then(|| self.slots[self.head])
    }

    pub fn pop_front(&mut self) {
        self.head += 1;
    }

    /// It needs no `if`: it always writes the cell, and the next overwrites an unwanted one.
    pub fn push_if(&mut self, is_wanted: bool, cell: u16) {
        self.slots[self.tail] = cell;
        self.tail += u16::from(is_wanted); // `true` is 1, and `false` is 0.
    }
}

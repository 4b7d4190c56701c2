//! The size of the map, then its rows: 1 is a wall.

use std::fmt::{self, Display};

use studylog_kit::{Grid, Input, InputError, Reader};

pub const MAX_SIDE: usize = 1000;

/// A map whose top left and bottom right cells are open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub walls: Grid<bool>,
}

// ANCHOR: read
impl Input for Map {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let rows = reader.number("N (the number of rows)", 1..=MAX_SIDE)?;
        let cols = reader.number("M (the number of columns)", 1..=MAX_SIDE)?;
        let digits = reader.digit_grid("the map", (rows, cols), 0..=1)?;
        match [(0, 0), digits.last_cell()].into_iter().find(|&end| digits[end] == 1) {
            Some(end) => Err(reader.refuse_cell(&digits, end, "the start and the goal must be 0")),
            None => Ok(Map { walls: digits.map_values(|digit| digit == 1) }),
        }
    }
}
// ANCHOR_END: read

impl Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}\n{}", self.walls.rows(), self.walls.cols(), self.walls.to_digits(""))
    }
}

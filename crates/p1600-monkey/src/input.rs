//! The jumps allowed, the map's width and then its height, then its rows: 1 is a block.

use std::fmt::{self, Display};

use studylog_kit::{Grid, Input, InputError, Reader};

pub const MAX_JUMPS: usize = 30;
pub const MAX_SIDE: usize = 200;

/// A map whose top left and bottom right cells are open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trip {
    pub jumps: usize,
    pub blocks: Grid<bool>,
}

// ANCHOR: read
impl Input for Trip {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let jumps = reader.number("K (the number of jumps)", 0..=MAX_JUMPS)?;
        let cols = reader.number("W (the width)", 1..=MAX_SIDE)?;
        let rows = reader.number("H (the height)", 1..=MAX_SIDE)?;
        let digits = reader.digit_grid("the map", (rows, cols), 0..=1)?;
        // ANCHOR_END: read
        for end in [(0, 0), digits.last_cell()] {
            if digits[end] == 1 {
                return Err(reader.refuse_cell(&digits, end, "the start and the goal must be 0"));
            }
        }
        Ok(Trip { jumps, blocks: digits.map_values(|digit| digit == 1) })
    }
}

impl Display for Trip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Trip { jumps, blocks } = self;
        write!(f, "{jumps}\n{} {}\n{}", blocks.cols(), blocks.rows(), blocks.to_digits(" "))
    }
}

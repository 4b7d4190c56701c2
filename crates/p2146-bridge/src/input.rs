//! The side of a square map, then its rows: 1 is land.

use std::fmt::{self, Display};

use studylog_kit::{Grid, Input, InputError, Reader};

pub const MAX_SIDE: usize = 100;

/// A square map with at least two islands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub land: Grid<bool>,
}

impl Input for Map {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let side = reader.number("N (the side of the map)", 2..=MAX_SIDE)?;
        let land =
            reader.digit_grid("the map", (side, side), 0..=1)?.map_values(|digit| digit == 1);
        if !has_two_islands(&land) {
            return Err(reader.refuse("the map must have at least two islands"));
        }
        Ok(Map { land })
    }
}

/// Sinks the first island, a stretch of a row at a time, and looks for land that is left.
pub fn has_two_islands(land: &Grid<bool>) -> bool {
    let side = land.cols();
    let mut left = land.cell_values().to_vec();
    let mut todo = Vec::from_iter(left.iter().position(|&is_land| is_land));
    while let Some(cell) = todo.pop() {
        if !left[cell] {
            continue;
        }
        let row_start = cell - cell % side;
        let start = cell - left[row_start..cell].iter().rev().take_while(|&&it| it).count();
        let length = left[start..row_start + side].iter().take_while(|&&it| it).count();
        left[start..][..length].fill(false);
        for near in [start.wrapping_sub(side), start + side] {
            let Some(row) = left.get(near..) else { continue };
            let starts_a_stretch = |&at: &usize| row[at] && (at == 0 || !row[at - 1]);
            todo.extend((0..length.min(row.len())).filter(starts_a_stretch).map(|at| near + at));
        }
    }
    left.contains(&true)
}

impl Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n{}", self.land.rows(), self.land.to_digits(" "))
    }
}

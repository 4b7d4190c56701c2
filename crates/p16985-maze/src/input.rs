//! Five plates of five rows each: 1 is open.

use std::array::from_fn;
use std::fmt::{self, Display};

use studylog_kit::{Grid, Input, InputError, Reader};

/// Rows of cells. `true` is open.
pub type Plate = [[bool; 5]; 5];

/// Plates from the top layer down.
pub type Cube = [Plate; 5];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Maze {
    pub plates: Cube,
}

impl Input for Maze {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let digits = reader.digit_grid("the plates", (25, 5), 0..=1)?;
        let plate =
            |plate: usize| from_fn(|row| from_fn(|col| digits[(5 * plate + row, col)] == 1));
        Ok(Maze { plates: from_fn(plate) })
    }
}

impl Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cells = self.plates.as_flattened().as_flattened();
        f.write_str(&Grid::from_values(25, 5, cells.to_vec()).to_digits(" "))
    }
}

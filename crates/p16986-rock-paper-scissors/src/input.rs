//! The numbers of gestures and wins, the table of what beats what, and the two rivals' scripts.

use std::fmt::{self, Display};

use studylog_kit::{Grid, Input, InputError, Reader};

pub const SCRIPT_LENGTH: usize = 20;

/// Gestures are counted from 0 here, and from 1 in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub wins_needed: usize,
    /// Whether the row's gesture beats the column's. Only equal gestures draw.
    pub beats: Grid<bool>,
    /// What the second and the third player show in their own games, in order.
    pub scripts: [[usize; SCRIPT_LENGTH]; 2],
}

impl Match {
    pub fn gestures(&self) -> usize {
        self.beats.rows()
    }
}

impl Input for Match {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let gestures = reader.number("N (the number of gestures)", 1..=9)?;
        let wins_needed = reader.number("K (the wins needed)", 1..=6)?;
        let table = reader.digit_grid("the table", (gestures, gestures), 0..=2)?;
        for cell @ (row, col) in table.cells() {
            if (table[cell] == 1) != (row == col) {
                let rule = "the table has 1 on its diagonal and nowhere else";
                return Err(reader.refuse_cell(&table, cell, rule));
            }
            if row > col && table[cell] == table[(col, row)] {
                let rule = "2 and 0 must mirror each other across the diagonal";
                return Err(reader.refuse_cell(&table, cell, rule));
            }
        }
        let shown = reader.digit_grid("the scripts", (2, SCRIPT_LENGTH), 1..=gestures as u8)?;
        let script = |rival| std::array::from_fn(|game| usize::from(shown[(rival, game)]) - 1);
        let beats = table.map_values(|entry| entry == 2);
        Ok(Match { wins_needed, beats, scripts: [script(0), script(1)] })
    }
}

impl Display for Match {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let entry = |(row, col)| u8::from(row == col) + 2 * u8::from(self.beats[(row, col)]);
        let table = Grid::from_fn(self.gestures(), self.gestures(), entry);
        let scripts =
            Grid::from_fn(2, SCRIPT_LENGTH, |(rival, game)| self.scripts[rival][game] as u8 + 1);
        writeln!(f, "{} {}", self.gestures(), self.wins_needed)?;
        write!(f, "{}{}", table.to_digits(" "), scripts.to_digits(" "))
    }
}

//! Three rows of three tiles.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use studylog_kit::{trace, Grid, Input, InputError, Reader};

// ANCHOR: board
/// The tiles in reading order. Tile 0 is the gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub tiles: [u8; 9],
}

impl Board {
    pub const SOLVED: Board = Board { tiles: [1, 2, 3, 4, 5, 6, 7, 8, 0] };

    pub fn gap(self) -> usize {
        self.tiles.iter().position(|&tile| tile == 0).expect("every board has a gap")
    }

    /// A copy in which the tile at `place` has slid into the gap.
    pub fn slide(mut self, place: usize) -> Board {
        let gap = self.gap();
        self.tiles.swap(gap, place);
        self
    }
}
// ANCHOR_END: board

// ANCHOR: order
/// Any fixed order lets a set find a board by halving.
impl Ord for Board {
    fn cmp(&self, other: &Board) -> Ordering {
        trace!(Compared(1)); // ANCHOR: trace
        self.tiles.cmp(&other.tiles)
    }
}

impl PartialOrd for Board {
    fn partial_cmp(&self, other: &Board) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
// ANCHOR_END: order

impl Input for Board {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let grid = reader.digit_grid("the board", (3, 3), 0..=8)?;
        let tiles: [u8; 9] = std::array::from_fn(|place| grid.cell_values()[place]);
        match (1..9).find(|&place| tiles[..place].contains(&tiles[place])) {
            None => Ok(Board { tiles }),
            Some(place) => {
                let rule = format!("each of 0 to 8 must appear once, but {} repeats", tiles[place]);
                Err(reader.refuse_cell(&grid, (place / 3, place % 3), rule))
            }
        }
    }
}

impl Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Grid::from_values(3, 3, self.tiles.to_vec()).to_digits(" "))
    }
}

//! The turn reads cells that it has already written.

use super::draft::{Draft, REPAIRED};
use crate::input::Plate;

pub const DRAFT: Draft = Draft { turn, ..REPAIRED };

#[allow(clippy::needless_range_loop)] // The loops stay as the fix has them.
// ANCHOR: turn
/// A quarter turn to the left: the right column becomes the top row.
pub fn turn(plate: &mut Plate) {
    for row in 0..5 {
        for col in 0..5 {
            plate[row][col] = plate[col][4 - row];
        }
    }
}
// ANCHOR_END: turn

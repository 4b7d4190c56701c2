//! `visited` is cleared once, when the program starts.

use super::draft::{Draft, REPAIRED};
use crate::input::Cube;

pub const DRAFT: Draft = Draft { forget, ..REPAIRED };

// ANCHOR: forget
/// Runs before each search.
pub fn forget(_visited: &mut Cube) {}
// ANCHOR_END: forget

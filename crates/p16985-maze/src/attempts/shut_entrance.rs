//! Every cell is tested on the way in, except the one that the search starts on.

use super::draft::{Draft, REPAIRED};
use crate::input::Cube;

pub const DRAFT: Draft = Draft { may_enter, ..REPAIRED };

// ANCHOR: may_enter
pub fn may_enter(_cube: &Cube) -> bool {
    true
}
// ANCHOR_END: may_enter

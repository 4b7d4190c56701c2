//! Each attempt with its mistake mended and nothing else changed, for the diffs and the pictures.

pub mod every_meeting;
pub mod larger_table;

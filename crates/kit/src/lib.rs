//! What solutions share. It uses only `std`, because an export carries parts of it to the judge.

mod digits;
mod grid;
mod input;
mod permutation;
mod reader;
mod trace;

pub use grid::{Cell, Grid};
pub use input::{parse, run, Input};
pub use permutation::next_permutation;
pub use reader::{InputError, Reader};

/// The files an export draws on, by module name.
#[doc(hidden)]
pub const SOURCES: &[(&str, &str)] = &[
    ("lib", include_str!("lib.rs")),
    ("digits", include_str!("digits.rs")),
    ("grid", include_str!("grid.rs")),
    ("input", include_str!("input.rs")),
    ("permutation", include_str!("permutation.rs")),
    ("reader", include_str!("reader.rs")),
];

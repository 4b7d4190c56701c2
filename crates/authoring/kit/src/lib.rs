//! What solutions share. It uses only `std`, because an export carries its modules to the judge.

mod digits;
mod grid;
mod input;
mod permutation;
mod reader;
mod scanner;
mod trace;

pub use grid::{Cell, Grid};
pub use input::{parse, run, Input};
pub use permutation::next_permutation;
pub use reader::{InputError, Reader};
pub use scanner::Scanner;

/// For an export: each module, the names that ask for it, and its source.
#[doc(hidden)]
pub const SOURCES: &[(&str, &[&str], &str)] = &[
    ("digits", &["digit_grid", "refuse_cell"], include_str!("digits.rs")),
    ("grid", &["Cell", "Grid", "Scanner", "digit_grid", "refuse_cell"], include_str!("grid.rs")),
    ("input", &["run"], include_str!("input.rs")),
    ("permutation", &["next_permutation"], include_str!("permutation.rs")),
    ("reader", &["run"], include_str!("reader.rs")),
    ("scanner", &["Scanner"], include_str!("scanner.rs")),
];

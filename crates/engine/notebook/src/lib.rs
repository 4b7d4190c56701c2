//! A log on disk: its problems, its records, and the pages of its book. Nothing here runs a program.
//!
//! A log is a checkout of studylog, or a folder that `init` made. Only `root` tells the two apart.
//! Start reading at [`Log`], which opens a [`LoggedProblem`]. Every function in [`edits`] happens
//! whole or not at all.
//!
//! The crate is not a stable interface.

mod about;
mod change;
mod checks;
pub mod checksum;
mod conflict;
pub mod dates;
mod digest;
mod doubt;
pub mod edits;
pub mod escape;
mod example_table;
mod failed_run;
mod format;
mod kept;
mod kept_trace;
mod log;
mod logged;
mod migrate;
pub mod names;
mod pages;
pub mod place;
pub mod portable;
mod private;
mod record;
mod record_info;
mod remembered;
pub mod review;
mod root;
mod rust_programs;
mod settings;
pub mod site_verdict;
mod spelling;
mod standing;
mod stored_case;
mod vouching;

pub use about::About;
pub use digest::Digest;
pub use example_table::ExampleTable;
pub use failed_run::{FailedRun, KeptDifference};
pub use kept::{KattisGroup, Kept, Role};
pub use log::Log;
pub use logged::LoggedProblem;
pub use record::Record;
pub use record_info::RecordedFinding;
pub use rust_programs::RustPrograms;
pub use settings::Settings;
pub use standing::{Standing, NOT_PROVED};
pub use stored_case::StoredCase;

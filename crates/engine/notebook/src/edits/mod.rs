//! A file for each way to change a log.

mod cases;
mod catalog;
mod draft;
mod hub;
pub mod import;
pub mod init;
mod judged;
pub mod keep_aids;
mod merged_settings;
pub mod new_checks;
pub mod new_problem;
pub mod new_record;
pub mod new_review;
pub mod new_sample;
pub mod new_verdict;
mod program_files;
pub mod refresh;
pub mod tidy;

pub use draft::{preview, AboutChanges};
pub use judged::Judged;
pub use keep_aids::Aids;

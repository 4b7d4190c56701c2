//! Builds a program, runs it on cases, shrinks the input that breaks it, and says why.
//!
//! It knows no one problem. It serves the `studylog` binary and is not a stable interface.
#![doc(hidden)]

mod build;
mod folder;
mod hearing;
mod interrupt;
mod java;
mod judge;
mod language;
mod pool;
mod program;
mod report;
mod resemble;
mod runner;
mod sanitize;
mod shrink;
mod stress;
mod trial;

pub use build::Source;
pub use folder::read_tests;
pub use interrupt::{hold_signals, was_interrupted};
pub use judge::{judge, run_once, Task};
pub use language::Language;
pub use pool::Pool;
pub use program::{Program, Ran};
pub use report::{Counterexample, Finding, Report};
pub use runner::serve_if_asked;
pub use stress::Stress;

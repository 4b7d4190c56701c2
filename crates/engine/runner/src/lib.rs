//! Builds a program in any of our languages, and runs it under limits.
//!
//! A [`Source`] is [built](build()) into a [`Program`], and a [`Runner`] from the [`Pool`] makes a
//! [`Run`] of it. Nothing here knows what a right answer is. Builds, and the slow runs of trusted
//! programs, are kept in the [`cache`]. Short runs of Python, Java and JavaScript can be
//! [warm](Program::run_warm). What differs between operating systems is in `studylog_system`.
//!
//! Two kinds of failure are kept apart throughout. The program's own, such as a compile error or a
//! crash, is a value. The machine's, such as a full disk, is an `Err`, and never becomes a verdict.
//!
//! The crate is not a stable interface.

mod aliases;
mod build;
mod bundle;
mod bytecode;
pub mod cache;
mod cached_runs;
mod companions;
mod fault;
mod function;
mod identity;
mod inspect;
mod install;
mod machine;
mod pool;
mod program;
mod python_imports;
mod reach;
mod snapshot;
mod source;
mod warm;

pub use build::{build, probe, BuildMode, Built, CompileError};
pub use bundle::bundle;
pub use companions::companions;
pub use fault::Fault;
pub use function::ensure_callable;
pub use inspect::{Clamp, Overflow, Sample};
pub use install::how_to_install;
pub use pool::Pool;
pub use program::{Program, Run};
pub use source::{Source, Undecoded};
pub use studylog_system::{serve_if_asked, take_stdout, FileUse, Runner, Usage};
pub use warm::{serve_as_host, LONGEST_WARM_INPUT};

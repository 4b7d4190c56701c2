//! Runs one command under limits, and leaves nothing of it behind.
//!
//! Each runner is a small helper process: this program, started again. A child's peak memory
//! starts at its parent's, so the judge itself must not be the parent. And a helper that outlives
//! a killed judge can still clean up.

#[cfg(unix)]
mod client;
#[cfg(unix)]
mod family;
#[cfg(unix)]
mod helper;
#[cfg(not(unix))]
mod unsupported;
#[cfg(unix)]
mod watch;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use studylog_problem::internal::Limits;

#[cfg(not(unix))]
pub use unsupported::{serve_if_asked, Runner};
#[cfg(unix)]
pub use {client::Runner, helper::serve_if_asked};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub command: Vec<String>,
    pub limits: Limits,
    /// The most bytes of standard output.
    pub output_limit: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    /// The command does not exist.
    NotFound,
    OutOfTime,
    /// It slept or waited for too long.
    Idle,
    OutOfMemory,
    Flooded,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Usage {
    pub ending: Ending,
    pub cpu: Duration,
    pub peak_bytes: u64,
}

pub struct Output {
    pub usage: Usage,
    pub stdout: Vec<u8>,
    /// The start and the end of it, if it is long.
    pub stderr: Vec<u8>,
}

//! What a runner is asked to do, and what it answers.

use std::time::Duration;

use anyhow::{anyhow, Error};
use serde::{Deserialize, Serialize};
use studylog_base::Limits;

/// A runner may remove a scratch folder, but only one whose name starts so.
pub const SCRATCH_PREFIX: &str = "studylog-scratch-";

/// How much longer than its time limit a program may sleep or wait.
const IDLE_SLACK_SECONDS: f64 = 1.0;

pub(crate) const STDERR_LIMIT: usize = 64 << 20;
/// How much of each end of standard error is kept.
const STDERR_KEPT: usize = 128 << 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub command: Vec<String>,
    /// Variables to add to the runner's own.
    pub environment: Vec<(String, String)>,
    pub limits: Limits,
    /// `None` sets no limit on the stack. A program gets no more than [`stack_cap`](crate::stack_cap).
    pub stack_bytes: Option<u64>,
    /// The most bytes of standard output.
    pub output_limit: usize,
}

pub struct Output {
    pub exit: Exit,
    pub stdout: Vec<u8>,
    /// The start and the end of it, if it is long.
    pub stderr: Vec<u8>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Exit {
    pub ending: Ending,
    pub usage: Usage,
    pub files: FileUse,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    Crashed(Crash),
    OutOfTime,
    /// It slept or waited for too long.
    Idle,
    /// It went on for too long by the clock, on a system that does not report CPU time.
    Untimed,
    OutOfMemory,
    TooMuchOutput,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crash {
    /// These words complete the sentence "The program …".
    pub description: String,
    pub cause: CrashCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CrashCause {
    /// The user or the system may have stopped it.
    Outside,
    /// A full stack ends a program in this way.
    MaybeTheStack,
    Own,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    pub cpu: Duration,
    /// How long it slept or waited of its own accord.
    pub idle: Duration,
    pub peak_bytes: u64,
    /// Whether the system has not reported its CPU time. All its time then counts as idle.
    pub is_untimed: bool,
}

impl Usage {
    /// How long it would have taken with the machine to itself.
    pub fn time(&self) -> Duration {
        self.cpu + self.idle
    }

    pub fn is_over_time(&self, limits: Limits) -> bool {
        !self.is_untimed && self.time_passed(limits).is_some()
    }

    /// The limit that this usage is past, if any.
    pub(crate) fn limit_passed(&self, limits: Limits) -> Option<Ending> {
        let is_over_memory = self.peak_bytes > limits.megabytes << 20;
        is_over_memory.then_some(Ending::OutOfMemory).or(self.time_passed(limits))
    }

    fn time_passed(&self, limits: Limits) -> Option<Ending> {
        if self.cpu.as_secs_f64() > limits.seconds {
            Some(Ending::OutOfTime)
        } else if self.idle.as_secs_f64() > limits.seconds + IDLE_SLACK_SECONDS {
            Some(if self.is_untimed { Ending::Untimed } else { Ending::Idle })
        } else {
            None
        }
    }
}

/// Signs that a program uses files in place of standard input and output.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FileUse {
    /// False too if it opened its input afresh, as `/dev/stdin`.
    pub has_read_input: bool,
    /// The name of a file that it left in its folder.
    pub left_behind: Option<String>,
}

/// Keeps only the two ends of a long standard error.
pub(crate) fn cut_middle(stderr: &mut Vec<u8>) {
    if stderr.len() > 4 * STDERR_KEPT {
        stderr.drain(STDERR_KEPT..stderr.len() - STDERR_KEPT);
    }
}

pub(crate) fn not_on_path(program: &str) -> Error {
    anyhow!("`{program}` is needed for this language, but was not found on PATH")
}

//! The solutions and attempts in Rust that a command can list, run or export for a problem.
//!
//! They are those of the problem's own crate, or else those of the shelf's. The shelf's crate is no
//! part of a log, so it gives way to whatever the learner has kept for the problem.

use std::sync::Arc;

use studylog_base::ProblemId;
use studylog_problem::{AttemptInfo, Entry, SolutionInfo};

use crate::logged::LoggedProblem;

pub struct RustPrograms {
    pub entry: Arc<Entry>,
    pub is_the_shelfs: bool,
    pub solutions: Vec<SolutionInfo>,
    pub attempts: Vec<AttemptInfo>,
    /// The solution that comes before any recorded one.
    pub default: Option<SolutionInfo>,
}

/// The crate that gives the shelf its solution of the problem, if one does.
pub(crate) fn shelfs_crate(id: &ProblemId) -> Option<Entry> {
    studylog_shelf::entry_for(id)?.problem_crate()
}

impl LoggedProblem {
    pub fn rust_programs(&self) -> RustPrograms {
        let has_own_crate = !self.entry.package().is_empty();
        let entry = match shelfs_crate(&self.id) {
            Some(entry) if !has_own_crate => Arc::new(entry),
            _ => self.entry.clone(),
        };
        let mut programs = RustPrograms {
            is_the_shelfs: studylog_shelf::owns_crate(entry.package()),
            solutions: entry.code().solutions(),
            attempts: entry.code().attempts(),
            default: entry.code().reference(),
            entry,
        };
        let is_in_the_log = self.data.paths().next().is_some();
        if programs.is_the_shelfs && is_in_the_log {
            programs.solutions.retain(|solution| self.record(solution.name).is_none());
            programs.attempts.retain(|attempt| self.record(attempt.name).is_none());
            programs.default = None;
        }
        programs
    }
}

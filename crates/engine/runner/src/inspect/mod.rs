//! Runs a program under one of our tools, and reads what that has found.
//!
//! The tools are in the crate's `tools` folder, and a [`BuildMode`](crate::BuildMode) adds one to a
//! program. Each writes to the file that `STUDYLOG_REPORT` names as it goes, so its report outlives a
//! run that is stopped.

mod events;
mod fold;
mod samples;

use std::fs;

use anyhow::{ensure, Context, Result};
use studylog_base::text::visible;
use studylog_base::Trace;
use studylog_system::Runner;
use tempfile::NamedTempFile;

use crate::fault::Fault;
use crate::program::{Program, Run};
pub use samples::Sample;

/// The first overflow on one line of a Java program.
#[derive(Debug)]
pub struct Overflow {
    pub line: usize,
    pub message: String,
}

/// Which end of its type's range a result becomes, in place of wrapping round.
#[derive(Clone, Copy)]
pub enum Clamp {
    NearestEnd,
    FarthestEnd,
}

impl Program {
    /// Where a `Profiled` program was at even intervals, until it ended or its time was up.
    pub fn profile(&self, runner: &mut Runner, input: &str) -> Result<Vec<Sample>> {
        let (_, report) = self.run_with_report(runner, input)?;
        samples::read(self, runner, &report)
    }

    /// The overflows of a `Sanitized` Java program, in the order in which they happen.
    pub fn overflows(&self, runner: &mut Runner, input: &str) -> Result<(Run, Vec<Overflow>)> {
        let (run, report) = self.run_with_report(runner, input)?;
        let overflow = |text: &str| {
            let (line, message) = text.split_once(' ')?;
            Some(Overflow { line: line.parse().ok()?, message: message.to_owned() })
        };
        Ok((run, report.lines().filter_map(overflow).collect()))
    }

    /// The same `Sanitized` Java program, in which nothing wraps round on one line.
    pub fn clamped(&self, line: usize, clamp: Clamp) -> Program {
        let sign = match clamp {
            Clamp::NearestEnd => '+',
            Clamp::FarthestEnd => '-',
        };
        self.with_variable("STUDYLOG_CLAMP", &format!("{sign}{line}"))
    }

    /// The steps of a `Traced` program.
    pub fn trace(&self, runner: &mut Runner, input: &str) -> Result<(Trace, Run)> {
        let (run, report) = self.run_with_report(runner, input)?;
        let mut trace = events::read(&report);
        trace.is_cut |= run.fault.as_ref().is_some_and(Fault::is_time_or_memory);
        ensure!(
            !run.stderr.contains("java.lang.VerifyError"),
            "the JVM has refused the program with our probes in it:\n{:.600}",
            run.stderr
        );
        Ok((fold::shortened(trace), run))
    }

    fn run_with_report(&self, runner: &mut Runner, input: &str) -> Result<(Run, String)> {
        let file = NamedTempFile::new_in(runner.scratch());
        let path = file.context("cannot write to the scratch folder")?.into_temp_path();
        let program = self.with_variable("STUDYLOG_REPORT", &path.to_string_lossy());
        let run = program.run(runner, input, None)?;
        Ok((run, visible(&fs::read(&path)?).into_owned()))
    }
}

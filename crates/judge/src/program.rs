//! A built program, and what one run of it gave.

use std::time::Duration;

use anyhow::{bail, Result};
use studylog_problem::internal::{decode, same_answer, tidy, Case, Limits, INPUT_LIMIT};
use studylog_problem::Verdict;

use crate::runner::{Ending, Job, Output, Runner};
use crate::Language;

/// How much more than twice the right answer a program may print.
const OUTPUT_SLACK: usize = 1 << 20;

#[derive(Clone, Debug)]
pub struct Program {
    pub language: Language,
    pub command: Vec<String>,
    /// With the language's allowance.
    pub limits: Limits,
    /// Where the source was built, and the name that its author knows it by.
    pub alias: (String, String),
}

#[derive(Clone, Debug)]
pub struct Ran {
    /// `Accepted` if it ended normally and no answer was expected of it.
    pub verdict: Verdict,
    pub stdout: String,
    pub stderr: String,
    /// How it ended, unless that was normally.
    pub trouble: Option<String>,
    pub cpu: Duration,
    pub peak_bytes: u64,
}

impl Ran {
    /// Whether both printed the same, or both failed to finish in the same way.
    pub(crate) fn is_like(&self, verdict: Verdict, stdout: &str) -> bool {
        self.verdict == verdict && (self.trouble.is_some() || same_answer(&self.stdout, stdout))
    }

    /// What it gave, in a few words.
    pub fn summary(&self) -> String {
        self.trouble.clone().unwrap_or_else(|| format!("printed {:.60}", tidy(&self.stdout)))
    }
}

impl Program {
    pub fn check(&self, runner: &mut Runner, case: &Case) -> Result<Ran> {
        let mut ran =
            self.start(runner, None, &case.input, 2 * case.expected.len() + OUTPUT_SLACK)?;
        if ran.verdict == Verdict::Accepted && !same_answer(&ran.stdout, &case.expected) {
            ran.verdict = Verdict::WrongAnswer;
        }
        Ok(ran)
    }

    /// Runs it with no answer in mind.
    pub fn run(&self, runner: &mut Runner, argument: Option<String>, input: &str) -> Result<Ran> {
        self.start(runner, argument, input, INPUT_LIMIT as usize)
    }

    fn start(
        &self,
        runner: &mut Runner,
        argument: Option<String>,
        input: &str,
        output_limit: usize,
    ) -> Result<Ran> {
        let command = self.command.iter().cloned().chain(argument).collect();
        let Output { usage, stdout, stderr } =
            runner.run(&Job { command, limits: self.limits, output_limit }, input)?;
        let stderr = decode(&stderr).replace(&self.alias.0, &self.alias.1);
        let Limits { seconds, megabytes } = self.limits;
        // These runtimes hold the heap to the limit themselves, and give up with a message.
        let heap_is_full = ["java.lang.OutOfMemoryError", "JavaScript heap out of memory"];
        let failure = match usage.ending {
            Ending::NotFound => {
                bail!("`{}` is needed to run this program, but was not found", self.command[0])
            }
            Ending::Exited(0) => None,
            Ending::OutOfTime => {
                Some((Verdict::TimeLimit, format!("used over {seconds} s of CPU time")))
            }
            Ending::Idle => {
                Some((Verdict::TimeLimit, format!("slept or waited for over {seconds} s")))
            }
            Ending::OutOfMemory => {
                Some((Verdict::MemoryLimit, format!("used over {megabytes} MB")))
            }
            Ending::Flooded => Some((Verdict::OutputLimit, "printed far too much".to_owned())),
            _ if heap_is_full.iter().any(|message| stderr.contains(message)) => {
                Some((Verdict::MemoryLimit, "filled its heap".to_owned()))
            }
            Ending::Exited(code) => {
                Some((Verdict::RuntimeError, format!("exited with status {code}")))
            }
            Ending::Signalled(signal) => {
                let name = signal_hook::low_level::signal_name(signal).unwrap_or("a signal");
                Some((Verdict::RuntimeError, format!("was killed by {name}")))
            }
        };
        let (verdict, trouble) = failure.unzip();
        Ok(Ran {
            verdict: verdict.unwrap_or(Verdict::Accepted),
            // Not `decode`: a judge does not forgive a byte-order mark in an answer.
            stdout: String::from_utf8_lossy(&stdout).into_owned(),
            stderr,
            trouble,
            cpu: usage.cpu,
            peak_bytes: usage.peak_bytes,
        })
    }
}

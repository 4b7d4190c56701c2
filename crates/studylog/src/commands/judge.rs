use std::path::PathBuf;

use anyhow::{anyhow, Result};
use studylog_judge::{judge, read_tests, Report, Source, Stress, Task};
use studylog_problem::internal::{Limits, Problem};
use studylog_problem::Verdict;

use super::Reply;
use crate::log::Log;
use crate::render;

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem's number. With --tests or --reference it need not be in the log
    problem: String,
    /// Your program: .c, .cpp, .rs, .py, .java or .js
    source: PathBuf,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: Options,
}

/// What to judge on. `record` takes these too.
#[derive(clap::Args)]
pub struct Options {
    /// The seed of the generated cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Add a folder of cases: NAME.in with NAME.out or NAME.ans
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    /// Stress-test against this slow but right program
    #[arg(long, value_name = "FILE", requires = "generator")]
    reference: Option<PathBuf>,
    /// A program that prints an input; its first argument is a seed
    #[arg(long, value_name = "FILE", requires = "reference")]
    generator: Option<PathBuf>,
    /// The number of stress rounds [default: up to 2000, fewer in slow languages]
    #[arg(long, value_name = "N", requires = "reference", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    rounds: Option<u32>,
    #[command(flatten)]
    pub limits: LimitOptions,
}

#[derive(clap::Args)]
pub struct LimitOptions {
    /// The statement's time limit [default: the log's, or else 2]
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<f64>,
    /// The statement's memory limit [default: the log's, or else 256]
    #[arg(long, value_name = "MB")]
    memory_limit: Option<u64>,
}

impl LimitOptions {
    pub fn for_problem(&self, problem: Option<&Problem>) -> Result<Limits> {
        let Limits { seconds, megabytes } = problem.map_or(Limits::USUAL, |it| it.about.limits);
        Limits {
            seconds: self.time_limit.unwrap_or(seconds),
            megabytes: self.memory_limit.unwrap_or(megabytes),
        }
        .checked()
    }
}

impl Options {
    pub fn judge(&self, source: &Source, problem: Option<&Problem>) -> Result<Report> {
        let stress = match (&self.reference, &self.generator) {
            (Some(reference), Some(generator)) => Some(Stress {
                reference: Source::read(reference)?,
                generator: Source::read(generator)?,
                rounds: self.rounds.map(|rounds| rounds as usize),
            }),
            _ => None,
        };
        let tests = self.tests.as_deref().map(read_tests).transpose()?.unwrap_or_default();
        judge(Task {
            source,
            limits: self.limits.for_problem(problem)?,
            problem,
            tests,
            stress,
            seed: self.seed,
        })
    }
}

pub fn run(Arguments { problem: number, source, json, options }: Arguments) -> Result<Reply> {
    let log = Log::open()?;
    let brings_cases = options.tests.is_some() || options.reference.is_some();
    let problem = match (log.package(&number), log.problem(&number)) {
        (None, _) if brings_cases => None,
        (None, Err(unknown)) => {
            return Err(anyhow!(
                "{unknown}\nTo judge it anyway, give --tests, or --reference and --generator."
            ))
        }
        (_, problem) => Some(problem?),
    };
    let source = Source::read(&source)?;
    let report = options.judge(&source, problem.as_ref())?;
    let text = match json {
        true => serde_json::to_string_pretty(&report)? + "\n",
        false => render::report(&report, &source, problem.as_ref()),
    };
    Ok(Reply { text, has_failed: report.verdict != Verdict::Accepted })
}

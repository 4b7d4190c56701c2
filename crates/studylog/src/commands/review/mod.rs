//! `review`: says which old mistakes are due, and judges a fresh solution on their witnesses first.

mod afresh;
mod due;

use std::path::PathBuf;

use anyhow::{ensure, Result};
use studylog_notebook::site_verdict::site_verdict_text;

use crate::options::JudgeOptions;
use crate::output::Reply;
use crate::problems;
use afresh::judge_afresh;
use due::{all_that_are_due, lines, schedule};

#[derive(clap::Args)]
pub struct Arguments {
    /// A problem of the log [default: all that are due]
    problem: Option<String>,
    /// Your fresh solution of it
    source: Option<PathBuf>,
    /// What the real judge said of that, such as AC
    #[arg(long, requires = "source", value_parser = site_verdict_text)]
    verdict: Option<String>,
    #[command(flatten)]
    options: JudgeOptions,
}

pub fn run(Arguments { problem, source, verdict, options }: Arguments) -> Result<Reply> {
    let log = if source.is_some() { problems::log_to_change()? } else { problems::log()? };
    log.path()?;
    let Some(problem) = problem else { return all_that_are_due(&log) };
    let logged = problems::open(&log, &problem, options.encoding())?;
    let mistakes = schedule(&logged)?;
    ensure!(!mistakes.is_empty(), "problem {} has no recorded mistake to review", logged.id);
    match source {
        Some(source) => judge_afresh(&log, logged, &source, verdict, &options),
        None => Ok(Reply::shown(&lines(&logged, &mistakes))),
    }
}

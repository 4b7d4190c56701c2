//! `judge`: finds an input that breaks a program.

use std::path::PathBuf;

use anyhow::Result;
use studylog_providers::ProblemId;

use crate::judging::Judging;
use crate::options::JudgeOptions;
use crate::output::Reply;
use crate::{problems, render};

#[derive(clap::Args)]
pub struct Arguments {
    /// A BOJ number, or SITE:ID such as cf:4A
    problem: String,
    /// Your program: .c, .cpp, .rs, .py, .java or .js
    source: PathBuf,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: JudgeOptions,
}

pub fn run(Arguments { problem, source, json, options }: Arguments) -> Result<Reply> {
    let id = ProblemId::new(&problem);
    let log = problems::log()?;
    let mut logged = problems::open_if_logged(&log, &id, options.encoding())?;
    let source = options.read_source(&source, &log.settings)?;
    let judging =
        Judging::new(&log, &id, logged.as_mut(), &options.given(&log.settings), &options.limits)?;
    let report = judging.judge(&judging.setup()?, &source)?.report;
    let text = match json {
        true => serde_json::to_string_pretty(&report)? + "\n",
        false => render::report(&report, &source, judging.logged),
    };
    Ok(Reply::from(text).failing_if(report.has_failed()))
}

use anyhow::{bail, Result};
use studylog_problem::internal::decode;

use super::Reply;
use crate::log::{chosen, Log};

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem's number
    problem: String,
    /// A solution [default: fast, or else the first]
    #[arg(long, value_name = "NAME")]
    with: Option<String>,
}

pub fn run(Arguments { problem, with }: Arguments) -> Result<Reply> {
    let problem = Log::open()?.problem(&problem)?;
    let name = chosen(&problem, with)?;
    if let Some(solution) = problem.code.solutions().iter().find(|it| it.name == name) {
        return Ok(crate::export::one_file(&problem, solution)?.into());
    }
    match problem.records.iter().find(|it| it.name == name && it.is_solution()) {
        Some(record) => Ok(decode(&record.source).into_owned().into()),
        None => bail!("`{name}` is a failed attempt; only solutions can be exported"),
    }
}

//! `run`: tries a program on one input of the learner's own.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use studylog_base::function::json;
use studylog_base::ProblemId;
use studylog_judge::run_on_input;
use studylog_notebook::{names, LoggedProblem};
use studylog_plan::{Options, Plan};
use studylog_runner::Pool;
use studylog_system::END_OF_INPUT;

use crate::input::{is_typed, read_file_or_stdin};
use crate::options::{typed_words, JudgeOptions};
use crate::output::{tell, Reply};
use crate::{problems, recent, render};

/// It takes these so that a line which was typed for `judge` will do, but it generates no cases.
const UNUSED_OPTIONS: [&str; 3] = ["generator", "rounds", "seed"];

#[derive(clap::Args)]
#[command(mut_args(hidden_if_unused))]
pub struct Arguments {
    /// A BOJ number, or SITE:ID such as cf:4A
    problem: String,
    /// Your program: .c, .cpp, .rs, .py, .java or .js
    source: PathBuf,
    /// The input, or - to type it
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Run on the last counterexample for this problem, or on the witness of the record NAME
    #[arg(long, value_name = "NAME", conflicts_with = "file")]
    witness: Option<Option<String>>,
    #[command(flatten)]
    options: JudgeOptions,
}

pub fn hidden_if_unused(option: clap::Arg) -> clap::Arg {
    let is_unused = UNUSED_OPTIONS.contains(&option.get_id().as_str());
    option.hide(is_unused)
}

pub fn run(Arguments { problem, source, file, witness, options }: Arguments) -> Result<Reply> {
    let id = ProblemId::new(&problem);
    let log = problems::log()?;
    let logged = problems::open_if_logged(&log, &id, options.encoding())?;
    let source = options.read_source(&source, &log.settings)?;
    let mut typed = options.typed(&log.settings);
    let input = match witness {
        Some(Some(name)) => witness_of(&id, logged.as_ref(), &name)?,
        Some(None) => last_counterexample(&id, logged.as_ref(), &mut typed)?,
        None => typed_or_read(&id, &file, &options)?,
    };

    let plan = problems::plan(&log, &id, &typed, logged.as_ref())?;
    let source = plan.as_solution(source)?;
    let input = as_arguments(&plan, input)?;
    let (report, observed) = run_on_input(&Pool::start()?, &plan.task, &source, input)?;
    let text = render::one_run(&report, &plan, observed.as_ref(), &source);
    Ok(Reply::from(text).failing_if(report.verdict.is_failure()))
}

pub fn typed_or_read(id: &ProblemId, file: &Path, options: &JudgeOptions) -> Result<String> {
    if is_typed(file) {
        let is_function = id.site().calls_functions();
        let what = if is_function { "one argument on each line" } else { "the input" };
        tell(&format!("Type or paste {what}, and then press {END_OF_INPUT}:"));
    }
    Ok(read_file_or_stdin(file, options.encoding())?.1)
}

/// An illegal input is still run, but a function can be given nothing but values.
pub fn as_arguments(plan: &Plan, input: String) -> Result<String> {
    if plan.function.is_none() {
        return Ok(input);
    }
    json::canonical(&input).context("the input is not the function's arguments")
}

fn witness_of(id: &ProblemId, logged: Option<&LoggedProblem>, name: &str) -> Result<String> {
    let logged =
        logged.with_context(|| format!("problem {id} is not in a log, so it has no record"))?;
    let known = Vec::from_iter(logged.records.iter().map(|record| record.name.as_str()));
    let record = names::find(name, &known).and_then(|name| logged.record(name));
    let record = record.with_context(|| {
        let known = if known.is_empty() { "none".to_owned() } else { known.join(", ") };
        format!("problem {id} has no record {name:?}; it has {known}")
    })?;
    let case = logged.breaking_case(record);
    let case = case.with_context(|| format!("no input is known to break `{}`", record.name))?;
    Ok(case.read()?.input)
}

/// If no option is typed, those of the run that found it hold, so that it gets its right answer.
pub fn last_counterexample(
    id: &ProblemId,
    logged: Option<&LoggedProblem>,
    typed: &mut Options,
) -> Result<String> {
    let Some((input, options)) = recent::last_counterexample(id) else {
        // A clone on another machine has the records, but not the cache.
        let newest = logged
            .and_then(|it| it.records.iter().rev().find_map(|record| it.breaking_case(record)));
        let newest = newest.with_context(|| {
            format!("there is no counterexample for {id} yet; `studylog judge` looks for one")
        })?;
        return Ok(newest.read()?.input);
    };
    if typed_words().is_empty() && options.paths().all(|path| path.exists()) {
        *typed = options;
    }
    Ok(input)
}

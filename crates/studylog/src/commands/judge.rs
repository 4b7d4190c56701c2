//! `judge`: finds an input that breaks a program.

use std::io::IsTerminal;
use std::path::PathBuf;

use anyhow::Result;
use studylog_base::{Case, ProblemId};
use studylog_judge::{judge, Early, EarlyResult};
use studylog_runner::{bundle, Pool};
use studylog_system::signals::was_interrupted;

use crate::options::JudgeOptions;
use crate::output::{print, tell, Exit, Reply};
use crate::rerun::Rerun;
use crate::watch::{self, Watched};
use crate::{outcome, problems, recent, render, wording};

#[derive(clap::Args)]
pub struct Arguments {
    /// A BOJ number, or SITE:ID such as programmers:43165 or cf:4A
    problem: String,
    /// Your program: .c, .cpp, .rs, .py, .java or .js
    source: PathBuf,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
    /// Judge again whenever a file is saved, until Ctrl-C
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    options: JudgeOptions,
}

pub fn run(Arguments { problem, source: path, json, watch, options }: Arguments) -> Result<Reply> {
    let log = problems::log()?;
    let typed = options.typed(&log.settings);
    let source = options.read_source(&path, &log.settings)?;
    let id = ProblemId::new(&problem);
    if watch && !watch::is_one_run() {
        let in_log = log.files_of(&id);
        let watched = Watched { source: &path, language: source.language, options: &typed, in_log };
        match watch::watch(&watched)? {}
    }

    let run = recent::Run::begin(&typed)?;
    let files = bundle(&source);
    let logged = problems::open_if_logged(&log, &id, typed.encoding)?;
    let plan = problems::plan(&log, &id, &typed, logged.as_ref())?;
    let source = plan.as_solution(source)?;
    problems::ensure_known(&plan, logged.as_ref())?;
    let tell: &dyn Fn(EarlyResult) = if json { &tell_aside } else { &print_at_once };
    let tell_failure =
        |verdict, case: &Case| print_now(render::first_failure(verdict, case, &plan));
    let is_waited_for = std::io::stdout().is_terminal() && !json && !watch;
    let early = Early {
        suspects: &recent::suspects(&plan),
        tell: watch.then_some(tell),
        tell_failure: is_waited_for.then_some(&tell_failure),
    };

    let report = judge(&Pool::start()?, &plan.task, &source, &early)?;
    let text = if json {
        render::json(&report, &plan)?
    } else {
        let rerun = Rerun { problem: &problem, source: &path };
        render::report(&report, &plan, &source, logged.as_ref(), &rerun)
    };
    let judged = outcome::judged(report, source.language, &plan, logged.as_ref());
    match files {
        Ok(files) => run.keep_outcome(&plan, &files, &judged),
        Err(_) => run.keep_counterexample(&plan, &judged),
    }
    let reply = Reply::from(text).failing_if(judged.has_failed());
    if was_interrupted() {
        return Ok(Reply { exit: Exit::Interrupted, ..reply });
    }
    Ok(reply)
}

/// Standard output holds only the JSON.
fn tell_aside(result: EarlyResult) {
    tell(&wording::early_result(&result));
}

fn print_at_once(result: EarlyResult) {
    print_now(render::early_result(&result));
}

fn print_now(text: String) {
    // If this cannot be printed, nor can the report, which then says so.
    let _ = print(text.into());
}

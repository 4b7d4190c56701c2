//! A problem of a log, judged as the `judge` command would.

use std::path::Path;

use anyhow::Result;
use studylog_base::ProblemId;
use studylog_judge::Task;
use studylog_notebook::Log;
use studylog_plan::{Options, Plan};
use studylog_problem::Entry;

/// `folder` may be a log, or else only what is `built_in` is known.
pub fn plan_of(
    number: u32,
    folder: &Path,
    built_in: fn() -> Vec<Entry>,
    seed: u64,
) -> Result<Plan> {
    let log = Log::around(folder, built_in)?;
    let id = ProblemId::on_boj(number);
    let options = Options { seed, ..Options::default() };
    Plan::resolve(&id, &options, &log.settings, log.problem(&id, None)?.as_ref())
}

/// What a problem is judged with outside any log, and with no option.
pub fn built_in_task(number: u32) -> Task {
    let no_log = tempfile::tempdir().unwrap();
    plan_of(number, no_log.path(), || studylog_catalog::entries().collect(), 0).unwrap().task
}

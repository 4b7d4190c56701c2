//! The whole job, in order: build, test, shrink, explain.

use anyhow::{ensure, Context, Result};
use studylog_problem::internal::{plain_text, Case, Limits, Problem};
use studylog_problem::Verdict;

use crate::build::AS_JUDGED;
use crate::hearing::Hearing;
use crate::trial::{until_failure, Tried};
use crate::{sanitize, Language, Pool, Ran, Report, Source, Stress};

pub struct Task<'a> {
    pub source: &'a Source,
    /// As the statement gives them.
    pub limits: Limits,
    /// `None` for a problem that is not in the log.
    pub problem: Option<&'a Problem>,
    /// The learner's own cases, which run first.
    pub tests: Vec<Case>,
    pub stress: Option<Stress>,
    pub seed: u64,
}

pub fn judge(mut task: Task) -> Result<Report> {
    let pool = Pool::start()?;
    let Task { source, limits, problem, .. } = task;
    let mut cases = std::mem::take(&mut task.tests);
    for case in &mut cases {
        case.input = canonical(problem, &case.input).context(case.name.clone())?;
    }

    let mut builds = vec![(AS_JUDGED, limits)];
    if matches!(source.language, Language::C | Language::Cpp) {
        builds.push((sanitize::FLAGS, sanitize::limits(limits)));
    }
    pool.stage("Building", builds.len());
    let built = pool.map(builds.into_iter(), |runner, (flags, limits)| {
        source.build(&pool, runner, flags, limits)
    })?;
    let program = match &built[0] {
        Ok(program) => program,
        Err(said) => {
            let report = Report::new(Verdict::CompileError, source.language.allowance(limits));
            return Ok(Report { compiler_output: Some(said.clone()), ..report });
        }
    };
    let tester =
        task.stress.as_ref().map(|stress| stress.build(&pool, limits, problem)).transpose()?;
    cases.extend(problem.map(|problem| problem.suite(task.seed)).transpose()?.unwrap_or_default());
    ensure!(
        !cases.is_empty() || tester.is_some(),
        "there is no case to judge on: add a sample to the problem, or give --tests"
    );

    let runs = until_failure(&pool, program, &cases)?;
    let report = Report { cases_run: runs.len(), ..Report::new(Verdict::Accepted, program.limits) };
    let last = runs.last().filter(|ran| ran.verdict != Verdict::Accepted);
    let failure = last.map(|ran| Tried { case: cases[runs.len() - 1].clone(), ran: ran.clone() });
    let mut hearing = Hearing { pool: &pool, task: &task, program, cases, runs, failure, report };
    if let Some(tester) = tester {
        hearing.stress(&tester)?;
    }
    hearing.note_usage();
    hearing.shrink()?;
    if let Some(checked) = built.get(1) {
        hearing.find_undefined_behaviour(checked)?;
        hearing.compare_optimisations()?;
    }
    hearing.conclude()
}

/// Builds a program and runs it once, against an answer if there is one.
pub fn run_once(
    source: &Source,
    limits: Limits,
    input: &str,
    expected: Option<&str>,
) -> Result<Result<Ran, String>> {
    let pool = Pool::start()?;
    let mut runner = pool.alone();
    let program = match source.build(&pool, &mut runner, AS_JUDGED, limits)? {
        Ok(program) => program,
        Err(said) => return Ok(Err(said)),
    };
    let case = |expected: &str| Case {
        name: String::new(),
        input: input.into(),
        expected: expected.into(),
    };
    match expected {
        Some(expected) => program.check(&mut runner, &case(expected)).map(Ok),
        None => program.run(&mut runner, None, input).map(Ok),
    }
}

/// Without a validator, spaces may matter, so only the line ends are put right.
pub(crate) fn canonical(problem: Option<&Problem>, text: &str) -> Result<String> {
    problem.map_or_else(|| Ok(plain_text(text)), |problem| Ok(problem.code.canonical(text)?))
}

//! The whole job, in order: build, test, and explain.
//!
//! The verdict is settled once testing ends. All that follows only adds to the report, so a step
//! that fails there leaves a note and changes no verdict.

use anyhow::{bail, ensure, Result};
use studylog_base::text::ENCODING_HINT;
use studylog_base::Verdict;
use studylog_runner::{build, BuildMode, Built, Pool, Source, Undecoded};

use crate::diagnose;
use crate::optional::keep_affordable;
use crate::report::{Counterexample, Report};
use crate::results::{Failure, Results, Totals};
use crate::samples::hold_reference_to;
use crate::sanitized::sanitized_limits;
use crate::stress;
use crate::suite::Suite;
use crate::task::Task;
use crate::tester::Tester;

pub fn judge(task: &Task) -> Result<Report> {
    let pool = Pool::start()?;
    let providers = &task.providers;
    let mut report = Report::new(task.limits.allowance(task.source.language));
    report.notes.extend(providers.tests.iter().flat_map(|folder| folder.notes()));

    let Builds { as_judged, sanitized } = Builds::make(&pool, task)?;
    let mut suite = Suite::of_known_cases(&pool, providers)?;
    let program = match as_judged {
        Ok(program) => program,
        Err(error) => {
            report.verdict = Some(Verdict::CompileError);
            report.compiler_output = Some(error.output);
            report.notes.extend(error.caveat);
            return with_undecoded_sources(report, task);
        }
    };
    hold_reference_to(&pool, providers, &suite.cases)?;
    report.known_cases = suite.cases.len();
    suite.add_generated(&pool, providers)?;
    let Suite { mut cases, notes, .. } = suite;
    keep_affordable(&mut cases, task);
    ensure!(
        !cases.is_empty() || task.stress.is_some(),
        "there is no case to judge on: the problem has no sample and no generator; add one, or give \
         --input or --tests"
    );

    let tester = Tester { pool: &pool, task, program: &program };
    let mut results = tester.until_failure(cases)?;
    if let Some(stress) = task.stress.as_ref().filter(|_| results.failure.is_none()) {
        report.notes.extend(stress::run(stress, tester, &mut results)?);
    }
    if results.failure.is_none() {
        report.notes.extend(notes.into_iter().chain(notes_on_passing(&results.totals, task)));
    }
    add_totals(&mut report, &results);
    let mut report = with_undecoded_sources(report, task)?;

    if task.wants_diagnosis {
        diagnose::explain(tester, sanitized, &mut results, &mut report);
    }
    studylog_signals::ensure_not_interrupted()?;
    report.counterexample = results.failure.map(counterexample);
    Ok(report)
}

struct Builds {
    as_judged: Built,
    /// Only C and C++ have one. Trouble with it must not stand in the way of a verdict.
    sanitized: Option<Result<Built>>,
}

impl Builds {
    /// Both at once, and then the helpers, since each compiler uses only one core.
    fn make(pool: &Pool, task: &Task) -> Result<Builds> {
        let limits = task.limits.allowance(task.source.language);
        let mut wanted = vec![(BuildMode::AsJudged, limits)];
        if task.wants_diagnosis && task.source.language.is_c_or_cpp() {
            wanted.push((BuildMode::Sanitized, sanitized_limits(limits)));
        }
        let helpers = &task.providers.helpers;
        pool.stage("Building", wanted.len() + helpers.len());
        let built = pool.map(0..wanted.len() + helpers.len(), |runner, index| {
            let Some(&(mode, limits)) = wanted.get(index) else {
                // Its error is kept for whoever first needs it.
                let _ = helpers[index - wanted.len()].program(runner);
                return Ok(None);
            };
            Ok(Some(build(runner, task.source, mode, limits)))
        })?;
        let mut built = built.into_iter().flatten();
        let as_judged = built.next().expect("one result for each build")?;
        Ok(Builds { as_judged, sanitized: built.next() })
    }
}

fn add_totals(report: &mut Report, Results { failure, totals, .. }: &Results) {
    let is_checked = totals.cases_compared > 0 && totals.undecided.is_empty();
    report.verdict = match failure {
        Some(failure) => Some(failure.trial.verdict),
        None => is_checked.then_some(Verdict::Accepted),
    };
    report.cases_run = totals.cases_run;
    report.cases_compared = totals.cases_compared;
    report.is_cut_short = totals.cases_left_out > 0 || totals.is_stress_short;
    report.cpu_seconds = totals.most_cpu.as_millis() as f64 / 1000.0;
    report.peak_megabytes = ((totals.most_bytes * 10) >> 20) as f64 / 10.0;
}

/// What a pass does not show.
fn notes_on_passing(totals: &Totals, task: &Task) -> Vec<String> {
    let mut notes = Vec::new();
    let unanswered = totals.cases_run - totals.cases_compared - totals.undecided.len();
    if unanswered > 0 {
        notes.push(match task.providers.reference {
            Some(_) => format!(
                "The reference gave no answer to {unanswered} of the cases, most likely for lack of \
                 time or memory."
            ),
            None => {
                "Most mistakes only give a wrong answer. To see those, give any right program as \
                     --reference."
                    .to_owned()
            }
        });
    }
    if let Some(first) = totals.undecided.first() {
        let count = totals.undecided.len();
        notes.push(format!(
            "The answer was not the expected one on {count} of the cases, first on `{first}`."
        ));
    }
    if totals.cases_left_out > 0 {
        let count = totals.cases_left_out;
        notes.push(format!(
            "The program and the reference together were slow, so {count} cases were left out."
        ));
    }
    notes
}

fn counterexample(Failure { case, trial, .. }: Failure) -> Counterexample {
    let difference = trial.judgement.and_then(|judgement| judgement.difference);
    let difference = difference.filter(|difference| !difference.is_at_the_start());
    Counterexample {
        case: case.name,
        input: case.input,
        is_expected_known: case.expected.is_some(),
        is_answer_given: case.is_answer_given,
        expected: case.expected.unwrap_or_default(),
        actual: trial.output,
        difference: difference.map(|difference| difference.to_string()),
        ending: trial.fault.map(|fault| fault.description),
        stderr: trial.stderr,
    }
}

/// A program with undecoded bytes in its code may not be the one that its author would submit. If
/// it passes, all is well. If anything fails, we cannot tell whose fault that is.
fn with_undecoded_sources(mut report: Report, task: &Task) -> Result<Report> {
    let helpers = task.providers.helpers.iter().map(|helper| &helper.source);
    for source in [task.source].into_iter().chain(helpers) {
        let Source { name, .. } = source;
        match source.undecoded() {
            None => {}
            Some(Undecoded::InComments) => report.notes.push(format!(
                "{name} has bytes that are not UTF-8, but only in its comments. --encoding says \
                 how to read them."
            )),
            Some(Undecoded::InCode { line }) if !report.has_failed() => {
                report.notes.push(format!(
                    "{name} is not UTF-8, so the text on line {line} was built byte for byte. To \
                     judge it as it would be submitted, {ENCODING_HINT}."
                ));
            }
            Some(Undecoded::InCode { line }) => bail!(
                "there is no verdict: {name} is not UTF-8, and the text on line {line} may be why \
                 it failed; {ENCODING_HINT}"
            ),
        }
    }
    Ok(report)
}

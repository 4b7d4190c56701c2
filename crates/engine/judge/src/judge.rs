//! The whole job, in order: build, test, and explain.
//!
//! The verdict is settled once testing ends. All that follows only adds to the report, so a step
//! that fails there leaves a remark and changes no verdict.

use anyhow::{ensure, Result};
use studylog_base::{Limits, Verdict};
use studylog_runner::{build, BuildMode, Pool, Source};
use studylog_system::signals::{ensure_not_interrupted, was_interrupted};

use crate::builds::Builds;
use crate::early::{test_known_cases, Early};
use crate::listed::ListedCase;
use crate::optional::keep_affordable;
use crate::report::{Counterexample, Report};
use crate::results::{Failure, Results};
use crate::suite::Suite;
use crate::task::{KnownCase, Task};
use crate::tester::Tester;
use crate::undecoded::note_undecoded_sources;
use crate::{diagnose, stress, trust};

pub fn judge(pool: &Pool, task: &Task, source: &Source, early: &Early) -> Result<Report> {
    test_and_explain(pool, task, source, early, true)
}

/// The same verdict, without shrinking the input or looking for the cause.
pub fn find_verdict(pool: &Pool, task: &Task, source: &Source) -> Result<Report> {
    test_and_explain(pool, task, source, &Early::default(), false)
}

fn test_and_explain(
    pool: &Pool,
    task: &Task,
    source: &Source,
    early: &Early,
    wants_diagnosis: bool,
) -> Result<Report> {
    let mut report = Report::new(task.allowance(source.language));
    let helpers = task.helpers();
    let builds = Builds::make(pool, task, source, &helpers, wants_diagnosis)?;
    let suite = Suite::of_known_cases(pool, task)?;
    let program = match builds.as_judged {
        Ok(program) => program,
        Err(error) => {
            report.set_compile_error(error, source);
            note_undecoded_sources(&mut report, source, &helpers)?;
            return Ok(report);
        }
    };
    task.hold_named_reference(pool)?;

    let tester = Tester { pool, task, source, program: &program };
    let mut results = test(tester, suite, early, &mut report)?;
    if results.failure.is_none() && tester.has_been_misled() {
        // The program that has misled us runs only fresh from now on.
        report.remarks.clear();
        let early = Early { suspects: early.suspects, ..Early::default() };
        results = test(tester, Suite::of_known_cases(pool, task)?, &early, &mut report)?;
    }
    if let Some(Failure { case, .. }) = &results.failure {
        // The failure may rest on a reference that never prints. Then we start again without it.
        if trust::dismiss_if_silent(&mut pool.alone(), task, case, &results.untried)? {
            return test_and_explain(pool, task, source, early, wants_diagnosis);
        }
    }
    settle_verdict(&mut report, &results);
    if report.verdict == Verdict::Accepted {
        if let Some(remark) = diagnose::hash_seed::on_passing(tester, &results)? {
            report.verdict = Verdict::Unchecked;
            report.remarks.push(remark);
        } else {
            report.caveat = results.totals.caveat(task);
        }
    }
    note_undecoded_sources(&mut report, source, &helpers)?;

    ensure_not_interrupted()?;

    let is_failure_told = early.tell_of_failure(tester, &report, &results);
    if wants_diagnosis {
        diagnose::explain(tester, builds.sanitized, &mut results, &mut report);
    }
    if is_failure_told && was_interrupted() {
        report.note_interruption();
    } else {
        ensure_not_interrupted()?;
    }
    report.remarks.extend(task.references_in_trouble());
    report.counterexample = results.failure.map(counterexample);
    Ok(report)
}

/// Runs the known cases, the generated ones and the stress test, up to the first failure.
fn test(tester: Tester, mut suite: Suite, early: &Early, report: &mut Report) -> Result<Results> {
    let Tester { pool, task, source, .. } = tester;
    let mut results = test_known_cases(tester, &mut suite, early)?;

    // Even after a failure there is a use for these: one of them may be a smaller witness.
    suite.add_generated(pool, task)?;
    keep_affordable(&mut suite.cases, task, source);
    tester.until_failure(suite.cases, &mut results)?;
    // If every generated case had to be left out, the remarks say why.
    ensure!(
        results.totals.cases_run > 0 || task.stress.is_some() || !suite.remarks.is_empty(),
        "there is no case to judge on: the problem has no sample and no generator; add one, or give \
         --input or --tests"
    );

    if let (Some(stress), None) = (&task.stress, &results.failure) {
        report.remarks.extend(stress::run(stress, tester, &mut results)?);
    }
    if results.failure.is_none() {
        report.remarks.extend(suite.remarks);
        report.remarks.extend(results.totals.remarks_on_passing(task));
    }
    Ok(results)
}

/// Runs a program on just these cases, in order, up to the first that it fails. No reference adds an
/// answer, and nothing is explained. Beside the report is the position of the case that failed.
pub fn try_cases(
    pool: &Pool,
    task: &Task,
    source: &Source,
    limits: Limits,
    cases: &[KnownCase],
) -> Result<(Report, Option<usize>)> {
    let mut report = Report::new(limits);
    let mut failed_at = None;
    let built = build(&mut pool.alone(), source, task.site, BuildMode::AsJudged, limits)?;
    match built {
        Err(error) => report.set_compile_error(error, source),
        Ok(program) => {
            let legal = pool.map(cases.iter().enumerate(), |runner, (position, known)| {
                let Ok(case) = task.read(runner, known)? else { return Ok(None) };
                Ok(Some((position, ListedCase::of(runner, &case)?)))
            })?;
            let (positions, listed): (Vec<_>, Vec<_>) = legal.into_iter().flatten().unzip();
            let mut results = Results::default();
            Tester { pool, task, source, program: &program }.until_failure(listed, &mut results)?;
            settle_verdict(&mut report, &results);
            report.counterexample = results.failure.map(counterexample);
            if report.counterexample.is_some() {
                failed_at = Some(positions[report.cases_run - 1]);
            }
        }
    }
    note_undecoded_sources(&mut report, source, task.checker.helper().as_slice())?;
    Ok((report, failed_at))
}

fn settle_verdict(report: &mut Report, Results { failure, totals, .. }: &Results) {
    report.verdict = match failure {
        Some(failure) => failure.trial.verdict,
        None => totals.verdict_on_passing(),
    };
    report.cases_run = totals.cases_run;
    report.cases_compared = totals.cases_compared;
    report.answerers = totals.answerers.iter().copied().collect();
    report.set_usage(totals.most_cpu, totals.most_bytes);
}

fn counterexample(Failure { case, trial, .. }: Failure) -> Counterexample {
    Counterexample {
        case,
        actual: trial.output,
        difference: trial.difference.filter(|difference| !difference.is_at_the_start()),
        ending: trial.fault.map(|fault| fault.description),
        stderr: trial.stderr,
        debug_output: trial.debug_output,
    }
}

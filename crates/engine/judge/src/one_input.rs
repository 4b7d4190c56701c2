//! Runs a program on one input of the learner's own, and reports all that it did.
//!
//! The input need not be legal. If it is not, there is no right answer and so no verdict. Nor does
//! a failing reference or checker stop the run: the learner still wants to see the output.

use anyhow::Result;
use studylog_base::text::visible;
use studylog_base::{Case, Difference, Language, Verdict};
use studylog_runner::{Pool, Run, Source};
use studylog_system::signals::ensure_not_interrupted;

use crate::builds::Builds;
use crate::diagnose::time_limit::if_tiny;
use crate::diagnose::{add_compiler_findings, findings_on, hash_seed, java_overflow, slow_line};
use crate::inputs::Validity;
use crate::listed::ListedCase;
use crate::remark::{Remark, Step};
use crate::report::Report;
use crate::suite::Suite;
use crate::task::Task;
use crate::tester::{is_just_over, Tester, MORE_TIME};
use crate::trial::Trial;
use crate::undecoded::note_undecoded_sources;
use crate::{file_use, trust};

const CASE_NAME: &str = "your input";

/// What a program that compiles has done with the input.
pub struct Observed {
    /// The input, with its right answer if that is known.
    pub case: Case,
    /// The rule that the input breaks, if it is illegal.
    pub objection: Option<String>,
    pub output: String,
    pub stderr: String,
    pub debug_output: String,
    /// How the run ended, unless that was normally.
    pub ending: Option<String>,
    pub difference: Option<Difference>,
}

/// The report has no counterexample. Its verdict is that of this one run.
pub fn run_on_input(
    pool: &Pool,
    task: &Task,
    source: &Source,
    input: String,
) -> Result<(Report, Option<Observed>)> {
    let mut report = Report::new(task.allowance(source.language));
    let mut helpers = Vec::from_iter(task.checker.helper());
    helpers.extend(task.references.first().map(|first| &first.helper));
    let builds = Builds::make(pool, task, source, &helpers, true)?;
    let program = match builds.as_judged {
        Ok(program) => program,
        Err(error) => {
            report.set_compile_error(error, source);
            note_undecoded_sources(&mut report, source, &helpers)?;
            return Ok((report, None));
        }
    };
    let (mut case, objection) = case_for(pool, task, input, &mut report);

    // With more time, the learner sees how slow the program is, and what it would have printed.
    pool.stage("Running", 1);
    let runner = &mut pool.alone();
    let patient = program.with_time_scaled(MORE_TIME);
    let run = patient.run(runner, &case.input, task.measure_of_output(&case))?;
    let output = visible(&run.stdout).into_owned();

    // The answer is shown as the right one, so it is doubted even if the program agrees.
    let doubt = trust::doubt(runner, task, source, &case, &output);
    match report.unless_failed(Step::DoubtingTheAnswer, doubt) {
        Some(None) => {}
        doubt => {
            report.remarks.extend(doubt.flatten().map(Remark::AnswerWithheld));
            case = Case::new(CASE_NAME, case.input, None);
        }
    }

    let mut difference = None;
    if let Some(fault) = &run.fault {
        report.verdict = fault.verdict;
    } else if case.expected.is_some() {
        let checked = task.checker.check(runner, &case, &run.stdout);
        if let Some(judgement) = report.unless_failed(Step::Checking, checked) {
            report.verdict = judgement.verdict;
            report.remarks.extend(judgement.remark);
            difference = judgement.difference.filter(|it| !it.is_at_the_start());
        }
    }
    add_usage(&mut report, &run, source, &case);
    let tester = Tester { pool, task, source, program: &program };
    let uncertainty = match report.verdict {
        Verdict::Accepted => hash_seed::on_one_input(runner, tester, &case, run.usage)?,
        Verdict::Unchecked => None,
        _ => tester.excuse(runner, &case)?,
    };
    if let Some(remark) = uncertainty {
        report.verdict = Verdict::Unchecked;
        report.remarks.push(remark);
    }

    if let Some(sanitized) = builds.sanitized {
        let found = findings_on(runner, sanitized, source, &case.input, &run);
        report.findings = report.unless_failed(Step::Sanitizing, found).unwrap_or_default();
    }
    add_compiler_findings(&mut report.findings, &program, source);
    if report.verdict == Verdict::TimeLimit {
        report.add_finding(Step::Profiling, slow_line::find(tester, runner, &case));
    } else if report.verdict.is_failure() && source.language == Language::Java {
        let found = java_overflow::on_case(tester, runner, &case, &[]);
        report.add_finding(Step::CheckingOverflow, found);
    }
    ensure_not_interrupted()?;
    report.remarks.extend(task.references_in_trouble());
    note_undecoded_sources(&mut report, source, &helpers)?;
    report.answerers.extend(case.answered_by);
    let ending = run.fault.map(|fault| fault.description);
    let Run { stderr, debug_output, .. } = run;
    let observed = Observed { case, objection, output, stderr, debug_output, ending, difference };
    Ok((report, Some(observed)))
}

/// The input with its answer if there is one, and the rule that it breaks if it is illegal.
fn case_for(
    pool: &Pool,
    task: &Task,
    input: String,
    report: &mut Report,
) -> (Case, Option<String>) {
    let unanswered = |input| Case::new(CASE_NAME, input, None);
    let validity = task.inputs.validate(&mut pool.alone(), input.clone());
    match report.unless_failed(Step::Validating, validity) {
        Some(Validity::Legal(input)) => {
            let case = answered(pool, task, input.clone());
            let case = report.unless_failed(Step::Answering, case).unwrap_or(unanswered(input));
            let is_explained =
                !report.remarks.is_empty() || task.references_in_trouble().count() > 0;
            if case.expected.is_none() && !is_explained && !task.references.is_empty() {
                report.remarks.push(Remark::Unanswered(1));
            }
            (case, None)
        }
        Some(Validity::Illegal { rule } | Validity::Doubtful { rule, .. }) => {
            (unanswered(input), Some(rule))
        }
        None => (unanswered(input), None),
    }
}

/// The answer is that of a known case with this input, or else a reference's.
fn answered(pool: &Pool, task: &Task, input: String) -> Result<Case> {
    let mut suite = Suite::of_known_cases(pool, task)?;
    let known = suite.take(&mut pool.alone(), task, &input)?;
    let listed =
        known.map_or_else(|| ListedCase::unanswered(pool.scratch(), CASE_NAME, &input), Ok)?;
    let case = listed.load_unanswered(&mut pool.alone(), task)?;
    if case.expected.is_some() {
        return Ok(case);
    }
    task.hold_named_reference(pool)?;
    let answered = listed.load(&mut pool.alone(), task)?;
    // A reference that has printed nothing so far is tried on the generated cases too.
    if answered.answered_by.is_some_and(|position| task.references[position].is_silent()) {
        suite.add_generated(pool, task)?;
        if trust::dismiss_if_silent(&mut pool.alone(), task, &answered, &suite.cases)? {
            return Ok(case);
        }
    }
    Ok(answered)
}

/// Adds the time, the memory and the files that the run has used.
fn add_usage(report: &mut Report, run: &Run, source: &Source, case: &Case) {
    report.set_usage(run.usage.cpu, run.usage.peak_bytes);
    let seconds = run.usage.cpu.as_secs_f64();
    if is_just_over(report.limits, seconds) && !report.verdict.is_failure() {
        report.remarks.push(Remark::TooCloseToCall { case: case.name.clone(), seconds });
        report.verdict = Verdict::Unchecked;
    } else if run.usage.is_over_time(report.limits) {
        let run = Trial::summary_of(run, report.verdict);
        report.remarks.push(Remark::WithMoreTime {
            run,
            factor: MORE_TIME,
            tiny_input: if_tiny(&case.input),
        });
        report.verdict = Verdict::TimeLimit;
    }
    let (had_input, printed_nothing) = (!case.input.is_empty(), run.stdout.is_empty());
    let misuses = file_use::misuses(source, &run.files, had_input, printed_nothing);
    report.remarks.extend(misuses.into_iter().map(Remark::UsesFiles));
}

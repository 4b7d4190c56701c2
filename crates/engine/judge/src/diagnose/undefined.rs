//! Finds the lines of a C or C++ program that have undefined behaviour, each with a small input.
//!
//! A second build has the compiler's sanitizers in it. They report each bad access on standard
//! error and let the program go on, so one run can show several lines.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use anyhow::{anyhow, bail, Result};
use studylog_base::FindingKind;
use studylog_runner::{Built, Fault, Program, Run, Runner, Source};

use super::sanitizer_report::{bad_lines, Blame};
use super::selection::select;
use crate::budget::TimeBudget;
use crate::listed::ListedCase;
use crate::remark::{InputOf, Remark, ShrinkStop};
use crate::report::Finding;
use crate::results::Results;
use crate::sanitized::with_sanitizer_options;
use crate::shrink::{Shrinker, Witness, LONG_INPUT};
use crate::tester::Tester;

/// A line's number, with an input that shows it and the sanitizer's message.
pub type BadLine = (usize, Witness<String>);

/// How many times the time limit the checks may take on a case that the program is known to finish.
const TIME_IF_IT_ENDS: f64 = 10.0;
/// And on one that it has not seen, where it may never end.
const TIME_IF_UNTRIED: f64 = 3.0;

/// These two are shared among the lines.
const SHRINK_FUEL: usize = 4000;
const SHRINK_TIME: Duration = Duration::from_secs(12);
const RUN_COST: usize = 10;

pub fn find(
    tester: Tester,
    sanitized: Result<Built>,
    results: &Results,
    remarks: &mut Vec<Remark>,
) -> Result<Vec<BadLine>> {
    let program = ready_to_run(sanitized)?;
    let sanitized = tester.with_program(&program);

    let mut checks = check_cases(sanitized, results)?;
    if !program.checks_addresses() {
        remarks.push(Remark::AddressesNotChecked);
    }
    if results.failure.is_none() {
        remarks.extend(coverage_remark(&checks, results.totals.cases_run));
    }

    let lines = BTreeSet::from_iter(checks.iter().flat_map(|check| check.lines.keys().copied()));
    let mut found = Vec::new();
    for &line in &lines {
        // A line starts from the smallest case that shows it, if possible one that ends in time.
        let showing = checks.iter().filter(|check| check.lines.contains_key(&line));
        let start = showing.min_by_key(|check| (check.has_hit_a_limit(), check.case.size));
        let start = start.expect("each line comes from a check");
        let witness = shrink_for_line(sanitized, line, start, lines.len(), remarks)?;
        // One mistake often shows on several lines, and a long input is slow to shrink for each.
        if witness.case.input.len() > LONG_INPUT && witness.case.input.len() < start.case.size {
            let runner = &mut sanitized.pool.alone();
            let listed = ListedCase::of(runner, &witness.case)?;
            let patient = program.with_time_scaled(TIME_IF_IT_ENDS);
            let check = Check::of(sanitized.with_program(&patient), runner, &listed)?;
            checks.push(Check { is_shrunk: true, ..check });
        }
        found.push((line, witness));
    }
    Ok(found)
}

/// The bad lines that one input shows. `plain` is how it went without the sanitizers.
pub fn findings_on(
    runner: &mut Runner,
    sanitized: Result<Built>,
    source: &Source,
    input: &str,
    plain: &Run,
) -> Result<Vec<Finding>> {
    let has_hit_a_limit = plain.fault.as_ref().is_some_and(Fault::is_time_or_memory);
    let time = if has_hit_a_limit { 1.0 } else { TIME_IF_IT_ENDS };
    let program = ready_to_run(sanitized)?.with_time_scaled(time);
    let run = program.run(runner, input, None)?;
    let lines = blamed_lines(&program, &run, source);
    if let (Some(fault), None, true) = (&run.fault, &plain.fault, lines.is_empty()) {
        bail!("the build with sanitizers {}.", fault.description);
    }
    let finding = |(line, Blame { message, .. })| Finding {
        kind: FindingKind::Undefined,
        line,
        message,
        input: Some(input.to_owned()),
    };
    Ok(lines.into_iter().map(finding).collect())
}

/// A stack that this machine has cut short is no mistake of the program's.
fn blamed_lines(program: &Program, run: &Run, source: &Source) -> BTreeMap<usize, Blame> {
    let mut lines = bad_lines(&run.stderr, &source.name);
    if program.is_short_of_stack() {
        lines.retain(|_, blame| !blame.message.ends_with("(stack-overflow)"));
    }
    lines
}

fn ready_to_run(sanitized: Result<Built>) -> Result<Program> {
    let program = sanitized?.map_err(|_| anyhow!("the build with sanitizers failed."))?;
    Ok(with_sanitizer_options(&program, true))
}

/// One run with the sanitizers.
struct Check {
    case: ListedCase,
    lines: BTreeMap<usize, Blame>,
    fault: Option<Fault>,
    /// Whether its input has been shrunk already, for the failure or for another line.
    is_shrunk: bool,
}

impl Check {
    fn of(sanitized: Tester, runner: &mut Runner, listed: &ListedCase) -> Result<Check> {
        let Tester { task, source, program, .. } = sanitized;
        let case = listed.load_unanswered(runner, task)?;
        let run = program.run(runner, &case.input, task.measure_of_output(&case))?;
        let lines = blamed_lines(program, &run, source);
        Ok(Check { case: listed.clone(), lines, fault: run.fault, is_shrunk: false })
    }

    fn has_hit_a_limit(&self) -> bool {
        self.fault.as_ref().is_some_and(Fault::is_time_or_memory)
    }
}

fn check_cases(sanitized: Tester, results: &Results) -> Result<Vec<Check>> {
    let Tester { pool, program, .. } = sanitized;
    let patient = program.with_time_scaled(TIME_IF_IT_ENDS);
    let wary = program.with_time_scaled(TIME_IF_UNTRIED);
    let check = |runner: &mut Runner, (listed, program): (&ListedCase, &Program)| {
        Check::of(sanitized.with_program(program), runner, listed)
    };

    let passed = select(results.passed.iter().map(|(listed, _)| listed));
    let mut known: Vec<_> = passed.into_iter().map(|listed| (listed, &patient)).collect();
    let mut untried = Vec::new();
    let failing;
    if let Some(failure) = &results.failure {
        failing = ListedCase::of(&pool.alone(), &failure.case)?;
        let with_its_time = if failure.trial.has_hit_a_limit() { program } else { &patient };
        known.insert(0, (&failing, with_its_time));
        // A program that has hit a limit once is not given cases that it has not seen.
        if failure.trial.is_wrong_or_crashed() {
            untried = select(results.untried.iter());
        }
    }
    pool.stage("Checking", known.len() + untried.len());
    let mut checks = pool.map(known.into_iter(), check)?;
    if let (Some(failure), Some(check)) = (&results.failure, checks.first_mut()) {
        check.is_shrunk = failure.trial.is_wrong_or_crashed();
    }
    let untried = untried.into_iter().map(|listed| (listed, &wary));
    checks.extend(pool.map_until(untried, check, Check::has_hit_a_limit)?);
    Ok(checks)
}

/// Beside an AC, no finding reads as a clean bill of health. So it says what was not looked at.
fn coverage_remark(checks: &[Check], cases: usize) -> Option<Remark> {
    let checked = checks.len();
    let unexplained = checks.iter().filter(|check| check.lines.is_empty());
    let mut cut_short = unexplained.filter_map(|check| Some((&check.case, check.fault.as_ref()?)));
    if let Some((case, fault)) = cut_short.next() {
        let (first_case, ending) = (case.name.clone(), fault.description.clone());
        let count = 1 + cut_short.count();
        return Some(Remark::SanitizedRunsCutShort { count, checked, first_case, ending });
    }
    (checked < cases).then_some(Remark::PartlySanitized { checked, cases })
}

fn shrink_for_line(
    sanitized: Tester,
    line: usize,
    check: &Check,
    shares: usize,
    remarks: &mut Vec<Remark>,
) -> Result<Witness<String>> {
    let Tester { pool, task, source, program } = sanitized;
    let blame = &check.lines[&line];
    let unshrunk = || {
        let case = check.case.load_unanswered(&mut pool.alone(), task)?;
        anyhow::Ok(Witness { case, evidence: blame.message.clone() })
    };
    if check.has_hit_a_limit() || (check.is_shrunk && check.case.size > LONG_INPUT) {
        return unshrunk();
    }
    let program =
        with_sanitizer_options(program, blame.needs_stack).with_time_scaled(TIME_IF_UNTRIED);
    let time = TimeBudget::new(SHRINK_TIME / shares as u32);
    let still_fails = |runner: &mut Runner, listed: &ListedCase| {
        let case = listed.load_unanswered(runner, task)?;
        let run = program.run(runner, &case.input, task.measure_of_output(&case))?;
        time.spend(run.usage.time());
        Ok(bad_lines(&run.stderr, &source.name).remove(&line).map(|blame| blame.message))
    };
    let fuel = SHRINK_FUEL / shares;
    let shrinker = Shrinker { pool, task, still_fails, fuel, run_cost: RUN_COST, time: &time };
    let mut best = unshrunk()?;
    let Some(stop) = shrinker.shrink(&mut best, &[]) else { return Ok(best) };
    if stop == ShrinkStop::OutOfTime {
        // How far it got depends on the machine, and a finding must be the same on each.
        best = unshrunk()?;
    }
    remarks.push(Remark::ShrinkingStopped { input: InputOf::Finding { line }, stop });
    Ok(best)
}

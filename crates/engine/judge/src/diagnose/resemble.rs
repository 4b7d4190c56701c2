//! Names the logged attempts that answer as the program does, right and wrong alike.
//!
//! One shared wrong answer could be chance, since so many are -1 or 0. So an attempt is named only
//! if it also agrees on most of a sample of the program's failing cases, and of its passing ones.
//!
//! A program that breaks a limit gives no answers to compare. It is likened to an attempt that breaks
//! one on the same input, but only if both finish a second input, which lacks what the attempt trips on.

use std::time::Duration;

use anyhow::Result;
use studylog_base::{Case, Verdict};
use studylog_runner::{build, BuildMode, Program};

use crate::budget::TimeBudget;
use crate::listed::ListedCase;
use crate::results::{Failure, Results};
use crate::task::{KnownMistake, MistakenCode};
use crate::tester::Tester;
use crate::trial::Trial;

const SURVEY_TIME: Duration = Duration::from_secs(5);

/// With fewer failing or fewer passing cases than this, a likeness could be chance.
const FEWEST_CASES: usize = 3;
const FAILING_SAMPLE: usize = 10;
const PASSING_SAMPLE: usize = 30;
const FAILING_PERCENT: usize = 80;
const PASSING_PERCENT: usize = 90;

type Sample = Vec<(ListedCase, Trial)>;

pub fn mistakes_like(tester: Tester, results: &Results) -> Result<Vec<String>> {
    match &results.failure {
        Some(failure) if failure.trial.is_wrong_or_crashed() => {
            alike_in_answers(tester, results, failure)
        }
        Some(failure) if failure.trial.has_hit_a_limit() => alike_in_limits(tester, failure),
        _ => Ok(Vec::new()),
    }
}

fn alike_in_limits(tester: Tester, failure: &Failure) -> Result<Vec<String>> {
    let read = |known| tester.task.read(&mut tester.pool.alone(), known);
    let mut names = Vec::new();
    for mistake in &tester.task.known_mistakes {
        let Some(contrast) = &mistake.contrast else { continue };
        let (Ok(witness), Ok(contrast)) = (read(&mistake.witness)?, read(contrast)?) else {
            continue;
        };
        if !finishes_with_ease(tester, &contrast)? {
            continue;
        }
        if witness.input == failure.case.input || tester.try_alone(&witness)?.has_hit_a_limit() {
            names.push(mistake.name.clone());
        }
    }
    Ok(names)
}

/// A program that is slow on every long input could pass one of the two cases by chance, but not
/// with half of its time to spare.
fn finishes_with_ease(tester: Tester, case: &Case) -> Result<bool> {
    let trial = tester.try_alone(case)?;
    let limits = tester.task.allowance(tester.source.language);
    Ok(trial.fault.is_none() && trial.usage.time().as_secs_f64() < limits.seconds / 2.0)
}

fn alike_in_answers(tester: Tester, results: &Results, failure: &Failure) -> Result<Vec<String>> {
    // A record must be built before it can be compared, so first see whether that could be of use.
    if results.passed.len() + results.untried.len() + 1 < 2 * FEWEST_CASES {
        return Ok(Vec::new());
    }
    let mut candidates = Vec::new();
    for mistake in &tester.task.known_mistakes {
        if let Some(program) = if_alike_on_witness(tester, mistake)? {
            candidates.push((&mistake.name, program));
        }
    }
    if candidates.is_empty() {
        return Ok(Vec::new());
    }

    let tried = survey(tester, results, failure)?;
    let failing = even_sample(&tried, Trial::is_wrong_or_crashed, FAILING_SAMPLE);
    let passing = even_sample(&tried, Trial::has_passed, PASSING_SAMPLE);
    let mut names = Vec::new();
    for (name, program) in &candidates {
        let other = tester.with_program(program);
        if agrees(other, &failing, FAILING_PERCENT)? && agrees(other, &passing, PASSING_PERCENT)? {
            names.push(name.to_string());
        }
    }
    Ok(names)
}

/// The mistake's program, if ours fails as it does on its witness. Few mistakes survive this.
fn if_alike_on_witness(tester: Tester, mistake: &KnownMistake) -> Result<Option<Program>> {
    if !matches!(mistake.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return Ok(None);
    }
    let Ok(witness) = &tester.task.read(&mut tester.pool.alone(), &mistake.witness)? else {
        return Ok(None);
    };
    let ours = tester.try_alone(witness)?;
    if ours.verdict != mistake.verdict {
        return Ok(None);
    }
    match &mistake.code {
        MistakenCode::Built(program) => {
            let theirs = tester.with_program(program).try_alone(witness)?;
            Ok(ours.is_like(&theirs).then(|| program.clone()))
        }
        MistakenCode::Unbuilt { source, limits, printed } => {
            if !ours.is_like_recorded(mistake.verdict, printed) {
                return Ok(None);
            }
            // A record whose compiler is missing here is no reason to give up on the others.
            let (site, mode) = (tester.task.site, BuildMode::AsJudged);
            let built = build(&mut tester.pool.alone(), source, site, mode, *limits);
            Ok(built.ok().and_then(Result::ok))
        }
    }
}

/// The cases that passed, those of the rest of the suite that there is time for, and the failure.
fn survey(tester: Tester, results: &Results, failure: &Failure) -> Result<Sample> {
    let mut rest: Vec<_> = results.untried.iter().collect();
    rest.sort_by_key(|listed| listed.size);
    tester.pool.stage("Comparing", rest.len());
    let time = TimeBudget::new(SURVEY_TIME);
    let more =
        tester.pool.map(rest.into_iter().take_while(|_| time.has_time()), |runner, listed| {
            let trial = tester.try_listed(runner, listed)?;
            time.spend(trial.usage.time());
            Ok((listed.clone(), trial))
        })?;

    let mut tried = [results.passed.clone(), more].concat();
    let failing = ListedCase::of(&tester.pool.alone(), &failure.case)?;
    if !tried.iter().any(|(listed, _)| listed.name == failing.name && listed.size == failing.size) {
        tried.push((failing, failure.trial.clone()));
    }
    Ok(tried)
}

fn even_sample(tried: &Sample, is_wanted: fn(&Trial) -> bool, most: usize) -> Sample {
    let wanted: Vec<_> = tried.iter().filter(|(_, trial)| is_wanted(trial)).collect();
    let step = wanted.len().div_ceil(most).max(1);
    wanted.into_iter().step_by(step).cloned().collect()
}

fn agrees(other: Tester, sample: &Sample, percent: usize) -> Result<bool> {
    other.pool.stage("Comparing", sample.len());
    let agreements = other.pool.map(sample.iter(), |runner, (listed, ours)| {
        Ok(other.try_listed(runner, listed)?.is_like(ours))
    })?;
    let alike = agreements.into_iter().filter(|&is_alike| is_alike).count();
    Ok(alike >= FEWEST_CASES && alike * 100 >= sample.len() * percent)
}

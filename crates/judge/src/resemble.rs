//! Names the logged attempts that answer as the program does, right and wrong alike.

use std::time::{Duration, Instant};

use anyhow::Result;
use studylog_problem::internal::{Case, Problem, Record};
use studylog_problem::Verdict;

use crate::build::AS_JUDGED;
use crate::runner::Runner;
use crate::trial::Tried;
use crate::{Pool, Program, Ran, Source};

const SURVEY_TIME: Duration = Duration::from_millis(2500);

/// With fewer failing or fewer passing cases than this, a likeness could be chance.
const LEAST: usize = 3;
const FAILING_SAMPLE: usize = 10;
const PASSING_SAMPLE: usize = 30;

/// A program that is too slow gives no answers to compare.
pub fn is_comparable(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
}

/// `runs` are the program's runs of the first few `cases`.
pub fn attempts_like(
    pool: &Pool,
    program: &Program,
    problem: &Problem,
    cases: &[Case],
    runs: &[Ran],
    failure: &Tried,
) -> Result<Vec<String>> {
    // An attempt's witness is the cheapest test, and few attempts survive it.
    let on_witness = |witness: &Case| program.check(&mut pool.alone(), witness);
    let mut suspects = Vec::new();
    for attempt in problem.code.attempts().iter().filter(|it| is_comparable(it.verdict)) {
        let Some(witness) = problem.stored.iter().find(|it| it.name == attempt.witness) else {
            continue;
        };
        let (ran, suspect) = (on_witness(witness)?, Suspect::Attempt(attempt.name));
        if suspect.agrees(problem, &mut pool.alone(), witness, &ran)? {
            suspects.push((attempt.name, suspect));
        }
    }
    for record in problem.records.iter().filter(|it| is_comparable(it.info.verdict)) {
        let Some(witness) = &record.witness else { continue };
        if on_witness(witness)?.is_like(record.info.verdict, &record.actual) {
            suspects.extend(
                built(pool, record).map(|it| (record.name.as_str(), Suspect::Recorded(it))),
            );
        }
    }
    if suspects.is_empty() {
        return Ok(Vec::new());
    }

    let [failing, passing] = survey(pool, program, cases, runs, failure)?;
    let mut names = Vec::new();
    for (name, suspect) in suspects {
        let agrees_on = |sample: &[Tried], percent: usize| {
            pool.stage("Comparing", sample.len());
            let agrees = |runner: &mut Runner, it: &Tried| {
                suspect.agrees(problem, runner, &it.case, &it.ran)
            };
            let alike = pool.map(sample.iter(), agrees)?.into_iter().filter(|&alike| alike).count();
            anyhow::Ok(alike >= LEAST && alike * 100 >= sample.len() * percent)
        };
        if agrees_on(&failing, 80)? && agrees_on(&passing, 90)? {
            names.push(name.to_owned());
        }
    }
    Ok(names)
}

enum Suspect {
    Attempt(&'static str),
    Recorded(Program),
}

impl Suspect {
    fn agrees(
        &self,
        problem: &Problem,
        runner: &mut Runner,
        case: &Case,
        ran: &Ran,
    ) -> Result<bool> {
        let (verdict, stdout) = match self {
            Suspect::Attempt(name) => {
                let outcome = problem.code.run(name, &case.input)?;
                (outcome.verdict(&case.expected), outcome.to_string())
            }
            Suspect::Recorded(program) => {
                program.check(runner, case).map(|it| (it.verdict, it.stdout))?
            }
        };
        Ok((verdict, ran.verdict) == (Verdict::Accepted, Verdict::Accepted)
            || ran.is_like(verdict, &stdout))
    }
}

/// A record whose compiler is missing here is no reason to stop judging another program.
fn built(pool: &Pool, record: &Record) -> Option<Program> {
    let source = Source::of_record(record).ok()?;
    source.build(pool, &mut pool.alone(), AS_JUDGED, record.info.limits).ok()?.ok()
}

/// Runs the rest of the suite, and returns an even sample of the failing and the passing cases.
fn survey(
    pool: &Pool,
    program: &Program,
    cases: &[Case],
    runs: &[Ran],
    failure: &Tried,
) -> Result<[Vec<Tried>; 2]> {
    let (known, rest) = cases.split_at(runs.len());
    let mut rest: Vec<_> = rest.iter().collect();
    rest.sort_by_key(|case| case.input.len());
    pool.stage("Comparing", rest.len());
    let deadline = Instant::now() + SURVEY_TIME;
    let in_time = rest.iter().take_while(|_| Instant::now() < deadline);
    let more = pool.map(in_time, |runner, case| program.check(runner, case))?;

    let mut all: Vec<_> = known.iter().zip(runs).chain(rest.into_iter().zip(&more)).collect();
    if all.iter().all(|(case, _)| case.input != failure.case.input) {
        all.push((&failure.case, &failure.ran));
    }
    let sample = |wanted: fn(Verdict) -> bool, most: usize| {
        let matching: Vec<_> = all.iter().filter(|(_, ran)| wanted(ran.verdict)).collect();
        let spread = matching.iter().step_by(matching.len().div_ceil(most).max(1));
        spread.map(|&&(case, ran)| Tried { case: case.clone(), ran: ran.clone() }).collect()
    };
    Ok([
        sample(is_comparable, FAILING_SAMPLE),
        sample(|it| it == Verdict::Accepted, PASSING_SAMPLE),
    ])
}

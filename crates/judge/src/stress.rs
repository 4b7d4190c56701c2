//! A stress test against the learner's own generator and slow solution.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{anyhow, bail, ensure, Context, Result};
use studylog_problem::internal::{same_answer, tidy, Case, Limits, Problem};
use studylog_problem::Verdict;

use crate::build::AS_JUDGED;
use crate::judge::canonical;
use crate::pool::locked;
use crate::runner::Runner;
use crate::trial::{confirmed, Tried};
use crate::{Pool, Program, Ran, Source};

/// Slow languages get fewer rounds, so that the default costs about this many milliseconds.
const FUEL: usize = 40_000;
const PATIENCE: Duration = Duration::from_secs(30);
/// How many small cases are kept for the diagnosis.
const KEPT: usize = 200;

pub struct Stress {
    pub reference: Source,
    pub generator: Source,
    /// With a number, exactly so many rounds, however long they take.
    pub rounds: Option<usize>,
}

pub struct Tester<'a> {
    reference: Program,
    generator: Program,
    rounds: Option<usize>,
    problem: Option<&'a Problem>,
}

#[derive(Default)]
pub struct Outcome {
    pub rounds: usize,
    /// Early cases that passed.
    pub passed: Vec<Tried>,
    pub smallest_failure: Option<Tried>,
    pub ran_out_of_time: bool,
}

impl Stress {
    pub(crate) fn build<'a>(
        &self,
        pool: &Pool,
        limits: Limits,
        problem: Option<&'a Problem>,
    ) -> Result<Tester<'a>> {
        // A reference is allowed to be slow: that is what makes it easy to get right.
        let limits = Limits {
            seconds: (limits.seconds * 5.0).max(10.0),
            megabytes: limits.megabytes.max(2048),
        };
        let sources = [("reference", &self.reference), ("generator", &self.generator)];
        let built = pool.map(sources.into_iter(), |runner, (role, source)| {
            let built = source.build(pool, runner, AS_JUDGED, limits)?;
            built.map_err(|said| anyhow!("the {role} {} does not compile:\n{said}", source.name))
        })?;
        let (reference, generator) = (built[0].clone(), built[1].clone());
        Ok(Tester { reference, generator, rounds: self.rounds, problem })
    }
}

impl Tester<'_> {
    /// Goes on after a failure, to find a smaller one, unless it was a TLE.
    pub fn run(&self, pool: &Pool, program: &Program, seed: u64) -> Result<Outcome> {
        let cost: usize = [program, &self.reference, &self.generator]
            .iter()
            .map(|it| it.language.run_cost())
            .sum();
        let rounds = self.rounds.unwrap_or((FUEL / cost).min(2000));
        // Each seed has its own million, and every number fits a C `int`.
        let seed_of = |round: usize| (seed % 2000 * 1_000_000 + round as u64 + 1) % (1 << 31);
        let deadline = Instant::now() + PATIENCE;
        let in_time = |_: &usize| self.rounds.is_some() || Instant::now() < deadline;

        pool.stage("Stressing", rounds);
        let tally = Mutex::new(Tally::default());
        let mut todo = (0..rounds).take_while(in_time);
        while let Some((_, (round, slow))) = pool.first(&mut todo, |runner, round| {
            let case = self.case(runner, seed_of(round))?;
            let tried = Tried { ran: program.check(runner, &case)?, case };
            if tried.ran.verdict == Verdict::TimeLimit {
                return Ok(Some((round, tried)));
            }
            locked(&tally).add(round, tried);
            Ok(None)
        })? {
            let ran = confirmed(pool, program, &slow.case, slow.ran)?;
            let is_too_slow = ran.verdict == Verdict::TimeLimit;
            locked(&tally).add(round, Tried { ran, case: slow.case });
            if is_too_slow {
                return Ok(std::mem::take(&mut *locked(&tally)).outcome(false));
            }
        }
        let tally = std::mem::take(&mut *locked(&tally));
        let ran_out_of_time = tally.rounds < rounds;
        Ok(tally.outcome(ran_out_of_time))
    }

    fn case(&self, runner: &mut Runner, seed: u64) -> Result<Case> {
        let made = self.generator.run(runner, Some(seed.to_string()), "")?;
        let text =
            output_of(made).with_context(|| format!("the generator failed with seed {seed}"))?;
        ensure!(!text.trim().is_empty(), "the generator printed nothing with seed {seed}");
        let input = canonical(self.problem, &text)
            .with_context(|| format!("the generator made an illegal input with seed {seed}"))?;
        let blame = || format!("the reference failed on the input from seed {seed}:\n{input:.400}");
        let expected =
            tidy(&output_of(self.reference.run(runner, None, &input)?).with_context(blame)?);
        if let Some(ours) = self.problem.and_then(|problem| problem.answer(&input).ok()) {
            if !same_answer(&ours, &expected) {
                return Err(anyhow!(
                    "it printed {expected:.60}, but the log's solution gives {ours:.60}"
                )
                .context(blame()));
            }
        }
        Ok(Case { name: format!("seed-{seed}"), input, expected })
    }
}

fn output_of(ran: Ran) -> Result<String> {
    match ran.trouble {
        None => Ok(ran.stdout),
        Some(trouble) => bail!("it {trouble}\n{:.2000}", ran.stderr),
    }
}

/// Rounds end in any order, so each is filed under its number.
#[derive(Default)]
struct Tally {
    rounds: usize,
    passed: Vec<(usize, Tried)>,
    failed: Option<(usize, Tried)>,
}

impl Tally {
    fn add(&mut self, round: usize, tried: Tried) {
        self.rounds += 1;
        let size = |(round, tried): &(usize, Tried)| (tried.case.input.len(), *round);
        if tried.ran.verdict != Verdict::Accepted {
            self.failed = self.failed.take().into_iter().chain([(round, tried)]).min_by_key(size);
        } else if round < 4 || round < KEPT && tried.case.input.len() < 1 << 16 {
            self.passed.push((round, tried));
        }
    }

    fn outcome(mut self, ran_out_of_time: bool) -> Outcome {
        self.passed.sort_by_key(|&(round, _)| round);
        Outcome {
            rounds: self.rounds,
            passed: self.passed.into_iter().map(|(_, tried)| tried).collect(),
            smallest_failure: self.failed.map(|(_, tried)| tried),
            ran_out_of_time,
        }
    }
}

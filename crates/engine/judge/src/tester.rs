//! Runs a program through cases until one fails.
//!
//! Cases run side by side, and programs that share a machine slow each other down. So a TLE is not
//! believed until it has happened again with the other runners at rest.

use anyhow::Result;
use studylog_base::{Case, Limits, Verdict};
use studylog_runner::{Fault, Pool, Program, Runner, Source};

use crate::checker::Judgement;
use crate::inputs::Validity;
use crate::listed::ListedCase;
use crate::optional::{Need, OptionalTime};
use crate::remark::Remark;
use crate::results::{Failure, Results};
use crate::task::Task;
use crate::trial::Trial;
use crate::trust;

/// A TLE is run again with this many times the limit, to see whether its answer is right.
pub const MORE_TIME: f64 = 3.0;
/// Where that comes to more than these seconds, the factor falls, down to the least that settles it.
const LONG_WAIT: f64 = 6.0;
const LEAST_MORE_TIME: f64 = 1.5;
/// The first run that takes these seconds is stopped, and is repeated alone. If it is a TLE, that saves
/// most of a long limit. If it is not, later runs get the whole limit.
const FIRST_PATIENCE: f64 = 2.0;

/// CPU time itself varies by about this much with what else the machine is doing, and from one
/// machine to the next. A program that is over its limit by less may pass at the real judge.
const NOISE: f64 = 1.3;
/// A program that is within the noise of its limit gets so many runs alone to pass in.
const MOST_RUNS_ALONE: usize = 3;

/// Whether a CPU time is over the limit by so little that the real judge may pass it.
pub fn is_just_over(limits: Limits, seconds: f64) -> bool {
    seconds > limits.seconds && seconds < limits.seconds * NOISE
}

/// How many times its limit a program gets, when it is run alone after a TLE.
pub fn more_time(limits: Limits) -> f64 {
    let factor = (LONG_WAIT / limits.seconds).clamp(LEAST_MORE_TIME, MORE_TIME);
    (factor * 10.0).floor() / 10.0
}

/// A program, with all that it takes to test it.
#[derive(Clone, Copy)]
pub struct Tester<'a> {
    pub pool: &'a Pool,
    pub task: &'a Task,
    pub source: &'a Source,
    pub program: &'a Program,
}

/// A trial whose verdict can be believed.
pub struct Confirmed {
    pub trial: Trial,
    pub with_more_time: Option<Trial>,
}

impl<'a> Tester<'a> {
    /// The same task, for another program or another build.
    pub fn with_program<'b>(&self, program: &'b Program) -> Tester<'b>
    where
        'a: 'b,
    {
        Tester { program, ..*self }
    }

    pub fn try_case(&self, runner: &mut Runner, case: &Case) -> Result<Trial> {
        let mut trial = self.try_once(runner, case)?;
        if !trial.has_passed() {
            if let Some(excuse) = self.excuse(runner, case)? {
                trial.verdict = Verdict::Unchecked;
                trial.remark = Some(excuse);
            }
        }
        Ok(trial)
    }

    /// Why a failure may be no failure at the site, whose way of passing strings is not known.
    pub fn excuse(&self, runner: &mut Runner, case: &Case) -> Result<Option<Remark>> {
        let Some(program) = self.program.with_literal_strings(&case.input) else { return Ok(None) };
        let has_passed = self.with_program(&program).try_once(runner, case)?.has_passed();
        Ok(has_passed.then(|| Remark::ComparesStringsByIdentity { case: case.name.clone() }))
    }

    fn try_once(&self, runner: &mut Runner, case: &Case) -> Result<Trial> {
        let run = self.program.run(runner, &case.input, self.task.measure_of_output(case))?;
        let judgement = match &run.fault {
            None => trust::check(runner, self.task, self.source, case, &run.stdout)?,
            Some(fault) if fault.verdict.is_failure() => Judgement::new(fault.verdict, None),
            Some(fault) if fault.is_untimed => Judgement::undecided(Remark::StoppedUntimed {
                case: case.name.clone(),
                ending: fault.description.clone(),
            }),
            Some(fault) if fault.is_exhausted => Judgement::undecided(Remark::ShortOfStack {
                case: case.name.clone(),
                ending: fault.description.clone(),
            }),
            Some(_) => Judgement::undecided(Remark::TooMuchDebugOutput { case: case.name.clone() }),
        };
        Ok(Trial::new(run, case, judgement))
    }

    pub fn try_alone(&self, case: &Case) -> Result<Trial> {
        self.try_case(&mut self.pool.alone(), case)
    }

    /// Adds to `results`. If those hold a failure already, no case is run.
    pub fn until_failure(&self, cases: Vec<ListedCase>, results: &mut Results) -> Result<()> {
        self.pool.stage("Testing", cases.len());
        let mut untried = cases.into_iter();
        let time = OptionalTime::new();
        let mut hurried = self.program.clone();
        hurried.limits.seconds = hurried.limits.seconds.min(FIRST_PATIENCE);
        let try_if_in_time = |tester: Tester, runner: &mut Runner, listed: &ListedCase| {
            let is_too_costly = listed.need == Need::Extra && !self.has_cheap_runs();
            if is_too_costly || !time.allows(listed) {
                return Ok(None);
            }
            let trial = tester.try_listed(runner, listed)?;
            time.spend(listed, trial.usage.time());
            Ok(Some(trial))
        };
        while untried.len() > 0 && results.failure.is_none() {
            let has_taken_long = results.totals.has_taken_long;
            let tester = self.with_program(if has_taken_long { self.program } else { &hurried });
            let trials = self.pool.map_until(
                untried.as_slice().iter(),
                |runner, listed| try_if_in_time(tester, runner, listed),
                |trial| trial.as_ref().is_some_and(|trial| !trial.has_passed()),
            )?;
            for (trial, listed) in trials.into_iter().zip(&mut untried) {
                let Some(mut trial) = trial else {
                    results.totals.cases_left_out += usize::from(listed.need == Need::Optional);
                    continue;
                };
                if !trial.has_passed() {
                    results.totals.has_taken_long |= trial.verdict == Verdict::TimeLimit;
                    let case = listed.load(&mut self.pool.alone(), self.task)?;
                    let confirmed = self.confirm(&case, trial)?;
                    trial = confirmed.trial.clone();
                    results.failure = confirmed.into_failure(case);
                }
                results.totals.add(&listed, &trial);
                if trial.has_passed() {
                    results.passed.push((listed, trial));
                }
            }
        }
        results.untried.extend(untried);
        Ok(())
    }

    /// A failure stands only if the input is legal, and if nothing else on the machine caused it.
    pub fn confirm(&self, case: &Case, first: Trial) -> Result<Confirmed> {
        let confirmed = self.repeat_if_doubtful(case, first)?;
        if confirmed.trial.has_passed() {
            return Ok(confirmed);
        }
        let validity = self.task.inputs.validate(&mut self.pool.alone(), case.input.clone())?;
        let Validity::Doubtful { rule, .. } = validity else { return Ok(confirmed) };
        let mut trial = confirmed.trial;
        let (case, verdict) = (case.name.clone(), trial.verdict);
        trial.remark = Some(Remark::FailsDoubtfulCase { case, verdict, rule });
        trial.verdict = Verdict::Unchecked;
        Ok(Confirmed { trial, with_more_time: None })
    }

    fn repeat_if_doubtful(&self, case: &Case, mut first: Trial) -> Result<Confirmed> {
        if !first.is_doubtful() {
            return Ok(Confirmed { trial: first, with_more_time: None });
        }
        if first.verdict != Verdict::TimeLimit {
            return Ok(Confirmed { trial: self.try_alone(case)?, with_more_time: None });
        }
        let limits = self.program.limits;
        let patient = self.program.with_time_scaled(more_time(limits));
        let mut runs_left = MOST_RUNS_ALONE;
        loop {
            let mut again = self.with_program(&patient).try_alone(case)?;
            let seconds = again.usage.cpu.as_secs_f64();
            let is_within_noise = is_just_over(limits, seconds);
            // An MLE is surer than a TLE that may be noise, and one more run would not change it.
            let is_out_of_memory = is_within_noise && again.verdict == Verdict::MemoryLimit;
            if !again.usage.is_over_time(limits) || is_out_of_memory {
                return Ok(Confirmed { trial: again, with_more_time: None });
            }
            runs_left -= 1;
            if runs_left == 0 && is_within_noise && again.has_passed() {
                again.remark = Some(Remark::TooCloseToCall { case: case.name.clone(), seconds });
                again.verdict = Verdict::Unchecked;
                return Ok(Confirmed { trial: again, with_more_time: None });
            }
            if runs_left == 0 || !is_within_noise {
                // The first run may have been stopped before its limit.
                if !first.usage.is_over_time(limits) {
                    first.usage = again.usage;
                    first.fault = Some(Fault::of_time(limits, again.usage));
                }
                return Ok(Confirmed { trial: first, with_more_time: Some(again) });
            }
        }
    }
}

impl Confirmed {
    pub fn into_failure(self, case: Case) -> Option<Failure> {
        let Confirmed { trial, with_more_time } = self;
        (!trial.has_passed()).then_some(Failure { case, trial, with_more_time })
    }
}

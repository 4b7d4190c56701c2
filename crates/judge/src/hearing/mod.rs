//! What follows the first round of tests: more cases, a smaller failure, and an explanation.

mod undefined;

use std::time::Duration;

use anyhow::Result;
use studylog_problem::internal::{same_answer, tidy, Case, Problem};
use studylog_problem::Verdict;

use crate::shrink::Shrinker;
use crate::stress::Tester;
use crate::trial::Tried;
use crate::{resemble, Counterexample, Pool, Program, Ran, Report, Task};

const SHRINK_FUEL: usize = 6000;
const SHRINK_TIME: Duration = Duration::from_secs(15);

/// What is known so far.
pub struct Hearing<'a> {
    pub pool: &'a Pool,
    pub task: &'a Task<'a>,
    pub program: &'a Program,
    pub cases: Vec<Case>,
    /// The runs of the first few cases.
    pub runs: Vec<Ran>,
    pub failure: Option<Tried>,
    pub report: Report,
}

impl<'a> Hearing<'a> {
    fn note(&mut self, note: impl ToString) {
        self.report.notes.push(note.to_string());
    }

    /// The problem, if it can answer new inputs.
    fn solved_problem(&self) -> Option<&'a Problem> {
        self.task.problem.filter(|problem| problem.reference().is_some())
    }

    pub fn stress(&mut self, tester: &Tester) -> Result<()> {
        if self.failure.is_some() {
            return Ok(());
        }
        let outcome = tester.run(self.pool, self.program, self.task.seed)?;
        self.report.cases_run += outcome.rounds;
        if outcome.ran_out_of_time {
            self.note("The stress test ran out of time. Give --rounds to run a set number.");
        }
        for Tried { case, ran } in
            outcome.passed.into_iter().chain(outcome.smallest_failure.clone())
        {
            self.cases.push(case);
            self.runs.push(ran);
        }
        self.failure = outcome.smallest_failure;
        Ok(())
    }

    pub fn note_usage(&mut self) {
        let cpu = self.runs.iter().map(|ran| ran.cpu).max().unwrap_or_default();
        let peak = self.runs.iter().map(|ran| ran.peak_bytes).max().unwrap_or_default();
        self.report.cpu_seconds = cpu.as_millis() as f64 / 1000.0;
        self.report.peak_megabytes = ((peak * 10) >> 20) as f64 / 10.0;
    }

    pub fn shrink(&mut self) -> Result<()> {
        let (Some(Tried { case, ran }), Some(problem)) =
            (self.failure.clone(), self.solved_problem())
        else {
            return Ok(());
        };
        let (verdict, ours) = (ran.verdict, problem.answer(&case.input)?);
        if !same_answer(&ours, &case.expected) {
            self.note(format!(
                "The log's solution answers {ours:.60} here, so the expected output may be wrong."
            ));
            return Ok(());
        }
        // Each try would cost the whole limit, and would end at an input that only just fails.
        if matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
            return Ok(());
        }
        let run_cost = self.program.language.run_cost();
        let shrinker = Shrinker {
            pool: self.pool,
            problem,
            fuel: SHRINK_FUEL + 100 * run_cost,
            run_cost,
            patience: SHRINK_TIME,
        };
        let shrunk =
            shrinker.shrink((case, ran), &self.cases[self.runs.len()..], |runner, case| {
                Ok(Some(self.program.check(runner, case)?).filter(|ran| ran.verdict == verdict))
            })?;
        if shrunk.ran_out_of_time {
            self.note("Shrinking ran out of time, so another run may end at another input.");
        }
        self.failure = Some(Tried { case: shrunk.case, ran: shrunk.evidence });
        Ok(())
    }

    pub fn conclude(self) -> Result<Report> {
        let Hearing { pool, task, program, cases, runs, failure, mut report } = self;
        let Some(failure) = failure else { return Ok(report) };
        if let Some(problem) = task.problem.filter(|_| resemble::is_comparable(failure.ran.verdict))
        {
            report.resembles =
                resemble::attempts_like(pool, program, problem, &cases, &runs, &failure)?;
        }
        let Tried { case, ran } = failure;
        let counterexample = Counterexample {
            actual: tidy(&format!("{:.*}", case.expected.len().min(30_000) * 2 + 4096, ran.stdout)),
            case: case.name,
            input: case.input,
            expected: case.expected,
            ending: ran.trouble,
            stderr: ran.stderr,
        };
        Ok(Report { verdict: ran.verdict, counterexample: Some(counterexample), ..report })
    }
}

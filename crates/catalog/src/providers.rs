//! A problem that is written in Rust, as the judge asks for it: inputs, a reference, and the known
//! mistakes. This is the only place where the two meet.

use std::panic::{catch_unwind, AssertUnwindSafe};

use anyhow::{anyhow, Context, Result};
use studylog_base::Limits;
use studylog_judge::{
    generate_cached, Candidates, Generated, Inputs, Keep, KnownMistake, MistakenCode, Validity,
};
use studylog_problem::internal::Problem;
use studylog_runner::{Program, Runner};
use tempfile::TempDir;

use crate::child;

/// A generator makes the whole suite in one run, and may call a solution thousands of times.
const GENERATOR_LIMITS: Limits = Limits { seconds: 60.0, megabytes: 4096 };

pub struct RustProblem<'a> {
    pub problem: &'a Problem,
    /// What one run of a solution or an attempt may use.
    pub limits: Limits,
}

impl<'a> RustProblem<'a> {
    pub fn reference(&self) -> Result<Option<Program>> {
        self.problem.reference().map(|solution| self.solver(solution.name)).transpose()
    }

    pub fn attempts(&self) -> Result<Vec<KnownMistake<'a>>> {
        let stored = self.problem.stored()?;
        let mut mistakes = Vec::new();
        for attempt in self.problem.code.attempts() {
            // The checkout may have lost the witness since this program was built.
            let Some(witness) = stored.iter().find(|it| it.name == attempt.witness) else {
                continue;
            };
            let code = MistakenCode::Built(self.solver(attempt.name)?);
            mistakes.push(KnownMistake {
                name: attempt.name,
                verdict: attempt.verdict,
                witness: witness.clone(),
                code,
            });
        }
        Ok(mistakes)
    }

    fn solver(&self, name: &str) -> Result<Program> {
        child::solver(&self.problem.package, name, self.limits)
    }
}

impl Inputs for RustProblem<'_> {
    fn validate(&self, _: &mut Runner, input: String) -> Result<Validity> {
        Ok(match without_panic("input reader", || self.problem.code.canonical(&input))? {
            Ok(canonical) => Validity::Legal(canonical),
            Err(rule) => Validity::Illegal(rule.to_string()),
        })
    }

    fn generate(&self, runner: &mut Runner, seed: u64, keep: &mut Keep) -> Result<Vec<String>> {
        let package = &self.problem.package;
        generate_cached((package, seed), keep, |keep| {
            let folder = TempDir::new_in(runner.scratch())?;
            let file = folder.path().join("inputs");
            let run =
                child::generator(package, seed, &file, GENERATOR_LIMITS)?.run(runner, "", None)?;
            run.into_text().context("the problem's generator failed")?;
            child::read_generated(&file, &mut |name, input| {
                keep(Generated { name, input, is_optional: false })
            })?;
            Ok(Vec::new())
        })
    }

    fn smaller(&self, input: &str, skip: usize, visit: &mut dyn FnMut(Candidates)) -> Result<()> {
        without_panic("`smaller`", || self.problem.code.smaller(input, skip, visit))
    }
}

/// For the parts of a problem that run too often to be worth a process each time.
fn without_panic<T>(part: &str, run: impl FnOnce() -> T) -> Result<T> {
    catch_unwind(AssertUnwindSafe(run)).map_err(|_| anyhow!("the problem's {part} panicked"))
}

//! A problem that is written in Rust, as the judge asks for it: inputs, a reference, and the known
//! mistakes. This is the only place where the two meet.

pub mod attempts;
pub mod child;

use std::panic::{catch_unwind, AssertUnwindSafe};
use std::sync::Arc;

use anyhow::{anyhow, Context, Result};
use studylog_base::{Generated, Limits};
use studylog_judge::{Candidates, Keep, Validity};
use studylog_problem::Entry;
use studylog_runner::{Program, Runner};
use tempfile::TempDir;

use crate::inputs::generate_cached;

/// A generator makes the whole suite in one run, and may call a solution thousands of times.
const GENERATOR_LIMITS: Limits = Limits { seconds: 60.0, megabytes: 4096 };

pub struct InCrate {
    pub entry: Arc<Entry>,
    /// What one run of a solution or an attempt may use.
    pub limits: Limits,
}

impl InCrate {
    pub fn solution(&self) -> Result<Option<Program>> {
        let Some(solution) = self.entry.code().reference() else { return Ok(None) };
        child::solver(self.entry.package(), solution.name, self.limits).map(Some)
    }

    pub fn validate(&self, input: &str) -> Result<Validity> {
        Ok(match without_panic("input reader", || self.entry.code().canonical(input))? {
            Ok(canonical) => Validity::Legal(canonical),
            Err(rule) => Validity::Illegal { rule: rule.to_string() },
        })
    }

    pub fn generate(&self, runner: &mut Runner, seed: u64, keep: &mut Keep) -> Result<()> {
        if !self.entry.code().has_suite() {
            return Ok(());
        }
        let package = self.entry.package();
        let generate = |keep: &mut Keep| {
            let folder = TempDir::new_in(runner.scratch())?;
            let file = folder.path().join("inputs");
            let generator = child::generator(package, seed, &file, GENERATOR_LIMITS)?;
            generator
                .run(runner, "", None)?
                .into_text()
                .context("the problem's generator failed")?;
            child::read_generated(&file, &mut |name, input| {
                keep(Generated { name, input, is_optional: false, is_large: false })
            })?;
            Ok(Vec::new())
        };
        generate_cached((package, seed), keep, generate).map(drop)
    }

    pub fn smaller(
        &self,
        input: &str,
        skip: usize,
        visit: &mut dyn FnMut(Candidates),
    ) -> Result<()> {
        without_panic("`smaller`", || self.entry.code().smaller(input, skip, visit))
    }
}

/// For the parts of a problem that run too often to be worth a process each time.
fn without_panic<T>(part: &str, run: impl FnOnce() -> T) -> Result<T> {
    catch_unwind(AssertUnwindSafe(run)).map_err(|_| anyhow!("the problem's {part} panicked"))
}

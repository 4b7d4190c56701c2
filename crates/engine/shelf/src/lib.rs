//! The shelf: often-solved problems, each with all that it takes to judge a program.
//!
//! An entry is two files in `entries`. `2110.toml` has the titles, the limits and the description of
//! the input, and `2110.rs` has the solution.
//!
//! An entry's description is exact. A loose one would blame a right program for an input that the
//! real judge never gives, so a problem whose rules the language cannot state has no entry.
//!
//! The crate is not a stable interface.

mod files;
pub mod toolbox;

use anyhow::{Context, Result};
use serde::Deserialize;
use studylog_base::{Generated, ProblemId, StatedLimits};

use files::Files;
use toolbox::{Input, Output};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Facts {
    pub title: String,
    pub korean_title: String,
    /// The absolute or relative error that a number in the answer may have.
    pub tolerance: Option<f64>,
    /// Whether `yes` is as right as `YES`.
    #[serde(default)]
    pub ignore_case: bool,
    /// The description of its input.
    pub input: String,
    pub limits: StatedLimits,
}

/// Its code may be given only inputs that are legal by its description.
#[derive(Clone, Copy)]
pub struct Entry(&'static Files);

/// All of them, in the order of their numbers.
pub fn entries() -> impl Iterator<Item = Entry> {
    files::ALL.iter().map(Entry)
}

/// The entry for a BOJ number, if there is one.
pub fn entry(number: u32) -> Option<Entry> {
    entries().find(|entry| entry.number() == number)
}

pub fn entry_for(problem: &ProblemId) -> Option<Entry> {
    entry(problem.boj_number()?)
}

impl Entry {
    pub fn number(self) -> u32 {
        self.0.number
    }

    pub fn facts(self) -> Result<Facts> {
        toml::from_str(self.0.facts)
            .with_context(|| format!("the shelf's entry for {}", self.0.number))
    }

    /// A right answer, which ends with a newline.
    pub fn solve(self, input: &str) -> String {
        (self.0.solve)(&mut Input::new(input)) + "\n"
    }

    pub fn has_several_answers(self) -> bool {
        self.0.check.is_some()
    }

    /// Says what is wrong with an output. `None` unless the problem has several right answers.
    pub fn check(self, input: &str, output: &str) -> Option<Result<(), String>> {
        let check = self.0.check?;
        let answer = self.solve(input);
        let mut output = Output::new(output);
        let checked = check(&mut Input::new(input), &mut Input::new(&answer), &mut output);
        Some(checked.and_then(|()| output.expect_end()))
    }

    /// The cases that a description could not know to make.
    pub fn worst_cases(self) -> impl Iterator<Item = Generated> {
        let cases = self.0.worst_cases.map(|make| make()).unwrap_or_default();
        cases.into_iter().map(|(name, input)| Generated {
            name: format!("worst-{name}"),
            input,
            is_optional: false,
        })
    }
}

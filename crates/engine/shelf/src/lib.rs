//! The shelf: often-solved problems, each with all that it takes to judge a program.
//!
//! An entry is two files in `entries`. `2110.toml` has the titles, the limits and the description of
//! the input, and `2110.rs` has the solution. Those of Programmers are in `entries/programmers`.
//! A few problems have their solution in the crate of their chapter instead, as `chapters` lists.
//!
//! An entry's description is exact. A loose one would blame a right program for an input that the
//! real judge never gives, so a rule that the language cannot state is the entry's `promise`, in Rust.
//!
//! The crate is not a stable interface.

mod calling;
mod chapters;
mod files;
mod generated;
pub mod toolbox;

use anyhow::{Context, Result};
use serde::Deserialize;
use studylog_base::{Generated, ProblemId, StatedLimits};

pub use chapters::owns_crate;
use files::{Files, Promise};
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
    /// Whether the site also scores speed, under limits that it does not publish.
    #[serde(default)]
    pub scores_speed: bool,
    /// The description of its input.
    pub input: String,
    #[serde(default)]
    pub limits: StatedLimits,
}

/// Its code may be given only inputs that are legal by its description.
#[derive(Clone, Copy)]
pub struct Entry(&'static Files);

/// All of them: BOJ's first, and each site's in the order of their numbers.
pub fn entries() -> impl Iterator<Item = Entry> {
    files::ALL.iter().map(Entry)
}

pub fn entry_for(problem: &ProblemId) -> Option<Entry> {
    let number: u32 = problem.id.parse().ok()?;
    entries().find(|entry| entry.0.number == number && entry.0.site == problem.prefix)
}

impl Entry {
    pub fn id(self) -> ProblemId {
        ProblemId::new(&format!("{}:{}", self.0.site, self.0.number))
    }

    pub fn facts(self) -> Result<Facts> {
        toml::from_str(self.0.facts).with_context(|| format!("the shelf's entry for {}", self.id()))
    }

    /// A right answer, which ends with a newline.
    pub fn solve(self, input: &str) -> String {
        (self.0.solve)(input) + "\n"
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

    pub fn has_promise(self) -> bool {
        self.0.promise.is_some()
    }

    /// The rules that its description cannot state. Most entries have none, and so take any input.
    pub fn promise(self) -> Promise {
        self.0.promise.unwrap_or(|_| Ok(()))
    }

    /// The cases that take the place of its description's, if it has a generator of its own.
    pub fn own_cases(self, seed: u64) -> Option<impl Iterator<Item = Generated>> {
        self.0.generate.map(|generate| generated::cases(generate, seed))
    }

    /// The cases that a description could not know to make.
    pub fn worst_cases(self) -> impl Iterator<Item = Generated> {
        let cases = self.0.worst_cases.map(|make| make()).unwrap_or_default();
        let own_cases = cases.into_iter().map(|(name, input)| Generated {
            name: format!("worst-{name}"),
            input,
            is_optional: false,
            is_large: true,
        });
        own_cases.chain(self.problem_crate().into_iter().flat_map(|it| chapters::worst_cases(&it)))
    }

    /// The crate that holds its solution, if that is written in a chapter of the book.
    pub fn problem_crate(self) -> Option<studylog_problem::Entry> {
        chapters::crate_of(self.id().boj_number()?)
    }
}

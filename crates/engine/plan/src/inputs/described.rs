//! A description, with a title that says where it is from.

use std::fmt::Display;

use anyhow::{anyhow, Result};
use studylog_base::text::with_plain_line_ends;
use studylog_base::ProblemId;
use studylog_description::Description;
use studylog_judge::{Keep, Remark};

use super::cached_cases::generate_cached;

pub struct Described {
    /// Such as "the description 4A.txt".
    pub title: String,
    /// Whether it is the learner's, and not the shelf's.
    pub is_own: bool,
    pub text: String,
    description: Description,
}

impl Described {
    pub fn own(path: impl Display, text: &str) -> Result<Described> {
        Described::new(format!("the description {path}"), true, text)
    }

    pub fn on_shelf(problem: &ProblemId, text: &str) -> Result<Described> {
        Described::new(format!("the shelf's description of {problem}"), false, text)
    }

    fn new(title: String, is_own: bool, text: &str) -> Result<Described> {
        match Description::parse(&with_plain_line_ends(text.to_owned())) {
            Ok(description) => Ok(Described { title, is_own, text: text.to_owned(), description }),
            Err(error) => Err(anyhow!("{title}, {error}")),
        }
    }

    /// The input with its spacing put right, or else the rule that it breaks.
    pub fn validate(&self, input: &str) -> Result<String, String> {
        let blame = |error| format!("{error}\nEither the input or {} is wrong.", self.title);
        self.description.validate(input).map_err(blame)
    }

    /// Returns a remark on the extremes that could not be made, if there were any.
    pub fn generate(&self, seed: u64, keep: &mut Keep) -> Result<Vec<Remark>> {
        let skipped = generate_cached((&self.text, seed), keep, |keep| {
            let mut cases = self.description.cases(seed);
            cases.by_ref().try_for_each(keep)?;
            Ok(Vec::from_iter(cases.skipped()))
        })?;
        Ok(skipped.into_iter().map(Remark::ExtremesSkipped).collect())
    }

    pub fn smaller(&self, input: &str, skip: usize) -> impl Iterator<Item = String> + Send + '_ {
        self.description.smaller(input, skip)
    }
}

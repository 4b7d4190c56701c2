//! The shelf: what we know of problems that have no crate. It is data, one file for each.
//!
//! An entry's description is exact. A loose one would blame a right program for an input that the
//! real judge never gives, so a problem whose rules the language cannot state has no entry.
//!
//! The crate is not a stable interface.

pub mod toolbox;

use anyhow::{Context, Result};
use include_dir::{include_dir, Dir};
use serde::Deserialize;
use studylog_base::{ProblemId, StatedLimits};

static ENTRIES: Dir = include_dir!("$CARGO_MANIFEST_DIR/entries");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub title: String,
    pub korean_title: String,
    /// `None` if the right answer is one text.
    pub needs: Option<Need>,
    /// The description of its input.
    pub input: String,
    pub limits: StatedLimits,
}

/// What it takes to tell a right answer from a wrong one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Need {
    /// `yes` is as right as `YES`. The judge sees to that by itself.
    IgnoreCase,
    Tolerance,
    Checker,
}

/// The entry for a BOJ number, if there is one.
pub fn entry(number: u32) -> Result<Option<Entry>> {
    let Some(file) = ENTRIES.get_file(format!("{number}.toml")) else { return Ok(None) };
    toml::from_slice(file.contents()).with_context(|| format!("the shelf's entry for {number}"))
}

pub fn entry_for(problem: &ProblemId) -> Result<Option<Entry>> {
    problem.boj_number().map_or(Ok(None), entry)
}

pub fn numbers() -> impl Iterator<Item = u32> {
    ENTRIES.files().filter_map(|file| file.path().file_stem()?.to_str()?.parse().ok())
}

#[cfg(test)]
mod tests {
    use studylog_description::Description;

    use super::*;

    #[test]
    fn every_entry_has_titles_limits_and_a_description_that_gives_cases() {
        for number in numbers() {
            let entry = entry(number).unwrap().unwrap();
            entry.limits.validate().unwrap();
            assert!(!entry.title.is_empty() && !entry.korean_title.is_empty(), "{number}");
            let description = Description::parse(&entry.input)
                .unwrap_or_else(|error| panic!("{number}: {error}"));
            assert!(description.cases(0).next().is_some(), "{number}");
        }
        assert_eq!(numbers().count(), ENTRIES.files().count());
    }
}

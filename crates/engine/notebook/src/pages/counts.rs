//! One mistake as the index has it, and the mistakes of each kind.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use studylog_base::Verdict;

use crate::dates::{day_of, Datetime, Day};

const UNTAGGED: &str = "no tag";

#[derive(PartialEq)]
pub struct Mistake {
    pub date: Option<Datetime>,
    /// The first day of its month.
    pub month: Option<Day>,
    verdict: String,
    tags: Vec<String>,
    /// In Markdown, with links from a page of the index.
    pub line: String,
}

/// What the mistakes can be grouped by.
#[derive(Clone, Copy)]
pub enum Grouping {
    Tag,
    Verdict,
}

impl Mistake {
    pub fn new(
        date: Option<Datetime>,
        verdict: Verdict,
        mut tags: Vec<String>,
        line: String,
    ) -> Self {
        if tags.is_empty() {
            tags.push(UNTAGGED.to_owned());
        }
        let month = day_of(date).map(|day| day.first_of_month());
        Mistake { date, month, verdict: verdict.to_string(), tags, line }
    }

    fn groups(&self, grouping: Grouping) -> &[String] {
        match grouping {
            Grouping::Tag => &self.tags,
            Grouping::Verdict => std::slice::from_ref(&self.verdict),
        }
    }
}

/// Each group with its mistakes, the commonest first and the untagged last.
pub fn ranking<'a>(
    mistakes: &[&'a Mistake],
    grouping: Grouping,
) -> Vec<(&'a str, Vec<&'a Mistake>)> {
    let mut groups = BTreeMap::<&str, Vec<&Mistake>>::new();
    for mistake in mistakes {
        for group in mistake.groups(grouping) {
            groups.entry(group).or_default().push(mistake);
        }
    }
    let mut ranking = Vec::from_iter(groups);
    ranking.sort_by_key(|(group, mistakes)| (*group == UNTAGGED, Reverse(mistakes.len())));
    ranking
}

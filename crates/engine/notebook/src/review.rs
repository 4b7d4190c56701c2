//! When an old mistake is due to be solved afresh. Each pass makes the next wait longer.

use std::path::Path;

use anyhow::{Context, Result};
use jiff::ToSpan;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::dates::{day_of, Datetime, Day};
use crate::logged::LoggedProblem;
use crate::record::Record;
use crate::{format, migrate};

/// Each review has a file of its own in this folder, so that two clones' reviews merge.
pub(crate) const FOLDER: &str = "reviews";
/// In days. The last repeats.
const INTERVALS: [i32; 8] = [1, 3, 7, 14, 30, 90, 180, 365];

/// The oldest comes first.
pub struct Reviews(Vec<Review>);

/// One fresh solution of a problem.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Review {
    #[serde(default, skip_serializing)]
    pub format: IgnoredAny,
    pub date: Datetime,
    pub passed: bool,
    /// The identities of the mistakes that it does not count for, since no case could show them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub leaves_out: Vec<String>,
}

impl Reviews {
    pub fn of(logged: &LoggedProblem) -> Result<Reviews> {
        let place = &logged.place.folder;
        let mut reviews = migrate::reviews(&logged.data).with_context(|| format!("in {place}"))?;
        let is_review = |path: &&Path| path.extension().is_some_and(|it| it == "toml");
        for path in logged.data.paths().filter(|path| path.starts_with(FOLDER)).filter(is_review) {
            let review = logged.data.text(path, None).and_then(|text| format::parse(&text));
            reviews.push(review.with_context(|| format!("in {place}/{}", path.display()))?);
        }
        reviews.sort_by_key(|review| review.date);
        Ok(Reviews(reviews))
    }

    pub(crate) fn of_mistake<'a>(
        &'a self,
        mistake: &'a Record,
    ) -> impl Iterator<Item = &'a Review> {
        let is_later = |review: &&Review| Some(review.date) > mistake.info.date;
        let counts = |review: &&Review| !review.leaves_out.contains(&mistake.identity);
        self.0.iter().filter(is_later).filter(counts)
    }

    /// `None` for a mistake that has no date and has never been reviewed, which is due at once.
    pub fn due_day(&self, mistake: &Record) -> Option<Day> {
        let after = |day: Day, passes: usize| {
            day.saturating_add(INTERVALS[passes.min(INTERVALS.len() - 1)].days())
        };
        let mut passes = 0;
        let mut due = day_of(mistake.info.date).map(|day| after(day, passes));
        for review in self.of_mistake(mistake) {
            let Some(day) = day_of(Some(review.date)) else { continue };
            // To pass again before it is due shows nothing of what is remembered.
            if review.passed && Some(day) < due {
                continue;
            }
            passes = if review.passed { passes + 1 } else { 0 };
            due = Some(after(day, passes));
        }
        due
    }
}

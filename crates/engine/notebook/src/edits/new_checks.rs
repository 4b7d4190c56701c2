//! Keeps what running a problem's records again has shown, and brings its pages in line.

use anyhow::Result;
use studylog_base::text::Encoding;

use crate::log::Log;
use crate::logged::LoggedProblem;
use crate::pages::{Book, InIndex};

/// `checked` may be out of date by now, so only its checks are taken. Returns sentences for the learner.
pub fn save(log: &Log, checked: &LoggedProblem, saved_as: Option<Encoding>) -> Result<Vec<String>> {
    let mut book = Book::begin(log)?;
    if !log.holds(&checked.place) {
        return Ok(Vec::new());
    }
    let mut logged = log.problem_at(&checked.id, checked.place.clone(), saved_as)?;
    let listed_before = InIndex::of(&logged);
    logged.checks.extend(checked.checks.clone());
    logged.doubt_answers();
    book.show(&logged)?;
    // The index reads every problem, and `refresh` may come here for a thousand of them.
    if InIndex::of(&logged) == listed_before {
        return book.commit_without_index();
    }
    book.commit()
}

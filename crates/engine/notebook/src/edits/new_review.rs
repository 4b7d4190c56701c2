//! Notes that a problem was solved afresh, or was not.

use anyhow::Result;
use studylog_base::ProblemId;

use super::draft::Draft;
use crate::format;
use crate::log::Log;
use crate::pages::Book;
use crate::review::{self, Review, Reviews};

/// Returns sentences for the learner.
pub fn save(log: &Log, id: &ProblemId, review: &Review) -> Result<Vec<String>> {
    let mut book = Book::begin(log)?;
    let mut draft = Draft::open(&mut book, id, None)?;
    // Windows allows no colon in a name.
    let file = format!("{}/{}.toml", review::FOLDER, review.date).replace(':', "-");
    draft.add_file(&mut book.change, &file, format::to_toml(review)?.into())?;
    let logged = draft.problem(log)?;
    Reviews::of(&logged)?;
    book.show(&logged)?;
    book.commit()
}

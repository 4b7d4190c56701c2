//! Adds a sample.

use anyhow::Result;
use studylog_base::text::Encoding;
use studylog_base::{Case, ProblemId};

use super::cases::with_spacing_of;
use super::draft::Draft;
use crate::digest::Digest;
use crate::log::Log;
use crate::pages::Book;
use crate::stored_case::{StoredCase, SAMPLES};

/// Returns sentences for the learner, of which the first says what became of the sample.
pub fn save(
    log: &Log,
    id: &ProblemId,
    sample: Case,
    saved_as: Option<Encoding>,
) -> Result<Vec<String>> {
    let mut book = Book::begin(log)?;
    let mut draft = Draft::open(&mut book, id, saved_as)?;
    let before = draft.problem(log)?;
    let sample = with_spacing_of(&before, sample);
    let digest = Digest::of_new(&sample);
    draft.correct_answers(&mut book.change, &before, &sample)?;

    let has_its_input = |stored: &&StoredCase| {
        stored.contradicts(&digest) || stored.digest().is_some_and(|it| it.has_input_of(&digest))
    };
    match before.cases().filter(|stored| stored.is_sample()).find(has_its_input) {
        Some(same) if !same.contradicts(&digest) => {
            let note = format!("The sample `{}` is the same, so nothing was added.", same.name);
            book.change.notes.insert(0, note);
        }
        Some(_) => {}
        None => {
            let name = draft.next_sample_name();
            let file = draft.add_case(&mut book.change, SAMPLES, &name, sample)?;
            book.change.notes.insert(0, format!("Added {file}, with its answer."));
        }
    }
    book.show(&draft.problem(log)?)?;
    book.commit()
}

//! Gives a record the outcome of judging it again, in the place of the old one.

use anyhow::{Context, Result};
use studylog_base::text::{with_slashes, Encoding};

use super::draft::Draft;
use super::judged::Judged;
use crate::change::Change;
use crate::log::Log;
use crate::logged::LoggedProblem;
use crate::pages::Book;
use crate::record::Record;

/// `checked` is the problem as it was judged. Returns sentences for the learner.
pub fn save(
    log: &Log,
    checked: &LoggedProblem,
    record: &Record,
    judged: &Judged,
    saved_as: Option<Encoding>,
) -> Result<Vec<String>> {
    let mut book = Book::begin(log)?;
    let mut draft = Draft::open(&mut book, &checked.id, saved_as)?;
    let before = draft.problem(log)?;
    let same = before.record(&record.name).filter(|now| now.identity == record.identity);
    let record = same.context("it was changed in the meantime")?;
    replace(&mut book.change, &mut draft, &before, record, Some(judged))?;

    let mut logged = draft.problem(log)?;
    logged.checks.extend(checked.checks.clone());
    logged.checks.remove(&record.name);
    logged.doubt_answers();
    judged.note_in(&mut logged, &record.name, &before);
    book.show(&logged)?;
    book.commit()
}

/// Without `judged`, the record is left with no verdict of ours.
pub(super) fn replace(
    change: &mut Change,
    draft: &mut Draft,
    before: &LoggedProblem,
    record: &Record,
    judged: Option<&Judged>,
) -> Result<()> {
    let mut info = record.info.unjudged();
    let mut new_files = Vec::new();
    if let Some(judged) = judged {
        new_files = judged.fill_in(&mut info, &record.source, before);
    }

    let findings = record.info.findings.iter().map(|finding| Record::finding_file(finding.line));
    let usual = [Record::INPUT, Record::EXPECTED, Record::ACTUAL, Record::ERROR, Record::TRACE]
        .map(str::to_owned);
    for file in findings.chain(usual) {
        if !new_files.iter().any(|(new, _)| new.as_os_str() == file.as_str()) {
            draft.remove(change, &record.path_of(file));
        }
    }
    for (file, bytes) in new_files {
        draft.replace_file(change, &with_slashes(record.path_of(file)), bytes)?;
    }
    draft.amend_record(change, record, &info)
}

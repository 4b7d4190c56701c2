//! A log's cases and programs, as the judge takes them.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use studylog_judge::{CaseKind, KnownCase};
use studylog_notebook::{LoggedProblem, Record, StoredCase};
use studylog_runner::{ensure_callable, Source};

pub fn known_case(stored: &StoredCase) -> KnownCase {
    let kind = if stored.is_sample() { CaseKind::Sample } else { CaseKind::Kept };
    let stored = stored.clone();
    KnownCase { kind, read: Arc::new(move || stored.read()) }
}

/// A record's program, ready to build as it was judged.
pub fn source_of(logged: &LoggedProblem, record: &Record) -> Result<Source> {
    let path = Path::new(&record.info.source);
    // Only a program of several files has a folder of its own inside the record's.
    let mut folder = None;
    if path.starts_with(Record::FILES) {
        folder = logged.file(record.path_of(path)).parent().map(Path::to_owned);
    }
    let source = Source {
        name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        language: record.language()?,
        bytes: record.source.clone(),
        encoding: record.info.encoding,
        folder,
        headers: None,
        function: logged.function(),
    };
    if let Some(function) = &source.function {
        ensure_callable(&source, function, logged.id.site())?;
    }
    Ok(source)
}

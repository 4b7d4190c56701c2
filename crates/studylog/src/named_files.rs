//! The files that a program and the options of its run stand for.

use std::path::{Path, PathBuf};

use studylog_base::Language;
use studylog_plan::{Options, TestFolder};
use studylog_runner::{companions, Source};

/// A program, with the headers and modules that it uses.
pub fn of_program(path: &Path, language: Option<Language>, options: &Options) -> Vec<PathBuf> {
    let source = Source::read(path, language, options.encoding);
    let mut files = source.and_then(|source| companions(&source)).unwrap_or_default();
    files.push(path.to_owned());
    files
}

pub fn of_options(options: &Options) -> Vec<PathBuf> {
    let Options { description, reference, generator, validator, checker, tests, .. } = options;
    let programs = [reference, generator, validator, checker].into_iter().flatten();
    let mut files = Vec::from_iter(programs.flat_map(|path| of_program(path, None, options)));
    files.extend(description.clone());
    // What cannot be read now is for the run to report.
    if let Some(Ok(folder)) = tests.as_ref().map(|path| TestFolder::open(path, None)) {
        files.extend(folder.files().cloned());
    }
    files
}

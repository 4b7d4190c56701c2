//! `init`: starts a learner's own log.

use std::path::PathBuf;

use anyhow::Result;
use studylog_base::Language;
use studylog_notebook::edits::init::init;
use studylog_notebook::{names, Settings};

use crate::output::Reply;

#[derive(clap::Args)]
pub struct Arguments {
    /// The log's folder. It may be a repository that you have already
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The book's title
    #[arg(long, default_value = "Mistake notebook (오답노트)", value_parser = names::title)]
    title: String,
    /// What you usually submit as: pypy3, cpp20 and so on
    #[arg(long, value_name = "NAME")]
    language: Option<Language>,
    /// Your copy of testcase.ac, for the problems that it has
    #[arg(long, value_name = "DIR")]
    collection: Option<PathBuf>,
    /// Multiply every time limit by this, on a machine that is slower than the judge's
    #[arg(long, value_name = "FACTOR")]
    time_factor: Option<f64>,
}

pub fn run(
    Arguments { folder, title, language, collection, time_factor }: Arguments,
) -> Result<Reply> {
    init(&folder, &title, Settings { language, collection, time_factor, ..Settings::default() })?;
    Ok(Reply::shown(&format!(
        "Made a log in {}. Its settings are in studylog.toml. From inside it:\n\n    \
         studylog record 1697 mine.cpp    keeps a program\n    \
         studylog serve                   shows the book\n\n\
         To use it from any folder, set STUDYLOG_DIR to {}\n",
        folder.display(),
        dunce::canonicalize(&folder)?.display()
    )))
}

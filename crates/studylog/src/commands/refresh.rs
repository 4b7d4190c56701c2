//! `refresh`: brings the book up to date with files that were edited by hand.

use anyhow::Result;
use studylog_notebook::edits::refresh::{refresh, Refreshed};

use crate::output::{tell_notes, Reply};
use crate::problems;

pub fn run() -> Result<Reply> {
    let Refreshed { problems, notes, has_trouble } = refresh(&problems::log()?)?;
    tell_notes(notes);
    let but = if has_trouble { ", apart from what is broken" } else { "" };
    let text = format!("The book is up to date{but}. Problems: {problems}.\n");
    Ok(Reply::from(text).troubled_if(has_trouble))
}

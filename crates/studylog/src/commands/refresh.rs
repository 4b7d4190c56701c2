//! `refresh`: brings the book up to date with files that were edited by hand.

use anyhow::Result;
use studylog_notebook::edits::refresh::{refresh, Refreshed};
use studylog_plan::Options;

use crate::output::{tell_notes, Reply};
use crate::problems;

pub fn run() -> Result<Reply> {
    let log = problems::log_to_change()?;
    let Refreshed { problems, to_replay, notes, has_trouble } = refresh(&log)?;
    tell_notes(notes);
    for id in to_replay {
        let (_, notes) = problems::replayed(&log, &id, &Options::default())?;
        tell_notes(notes);
    }
    let but = if has_trouble { ", apart from what is broken" } else { "" };
    let text = format!("The book is up to date{but}. Problems: {problems}.\n");
    Ok(Reply::from(text).troubled_if(has_trouble))
}

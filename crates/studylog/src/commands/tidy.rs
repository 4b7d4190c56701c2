//! `rename` and `remove`.

use anyhow::{ensure, Result};
use studylog_base::ProblemId;
use studylog_notebook::edits::tidy;
use studylog_notebook::names::{new_record_name, record_name};
use studylog_plan::Options;

use crate::input::agrees;
use crate::output::{tell_notes, Reply};
use crate::problems;

#[derive(clap::Args)]
pub struct RenameArguments {
    /// A BOJ number, or SITE:ID such as cf:4A
    problem: String,
    /// The record's name
    #[arg(value_parser = record_name)]
    old: String,
    /// What to call it from now on
    #[arg(value_parser = new_record_name)]
    new: String,
}

#[derive(clap::Args)]
pub struct RemoveArguments {
    /// A BOJ number, or SITE:ID such as cf:4A
    problem: String,
    /// The record to remove, or a case such as samples/1 [default: the whole problem]
    name: Option<String>,
    /// Do not ask first
    #[arg(long, short)]
    yes: bool,
}

pub fn rename(RenameArguments { problem, old, new }: RenameArguments) -> Result<Reply> {
    let id = ProblemId::new(&problem);
    tell_notes(tidy::rename(&problems::log_to_change()?, &id, &old, &new)?);
    Ok(Reply::shown(&format!("`{old}` of {id} is now `{new}`.\n")))
}

pub fn remove(RemoveArguments { problem, name, yes }: RemoveArguments) -> Result<Reply> {
    let log = problems::log_to_change()?;
    let id = ProblemId::new(&problem);
    let ask = |what: String| {
        let is_agreed = yes || agrees(&format!("Remove {what}?"))?;
        ensure!(is_agreed, "nothing was removed; --yes removes without asking");
        Ok(what)
    };
    let what;
    match name {
        None => {
            tidy::find_problem(&log, &id)?;
            what = ask(format!("problem {id}, with all its records, cases and notes"))?;
            tell_notes(tidy::remove_problem(&log, &id)?);
        }
        Some(name) if name.contains('/') => {
            let name = tidy::find_case(&problems::open(&log, &problem, None)?, &name)?.full_name();
            what = ask(format!("the case `{name}` of {id}"))?;
            tell_notes(tidy::remove_case(&log, &id, &name)?);
            let (_, notes) = problems::replayed(&log, &id, &Options::default())?;
            tell_notes(notes);
        }
        Some(name) => {
            let name = tidy::find_record(&log, &id, &name)?;
            what = ask(format!("`{name}` of {id}, with its page of notes"))?;
            tell_notes(tidy::remove_record(&log, &id, &name)?);
        }
    }
    Ok(Reply::shown(&format!("Removed {what}.\n")))
}

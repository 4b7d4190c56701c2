//! An entry of the shelf, as the judge asks for it: a reference and a checker.
//!
//! The entry's code is written for the inputs that its description allows. A learner's own rules may
//! allow more, so every input is held to the description before that code sees it.

use std::io::{self, Write};

use anyhow::{Context, Result};
use studylog_base::text::visible;
use studylog_base::{Limits, ProblemId, Site, Verdict};
use studylog_judge::{Helper, Judgement, Origin, Reference, Remark};
use studylog_shelf::Entry;

use crate::inputs::Described;
use crate::this_program::this_program;

pub const SOLVE: &str = "--internal-shelf";

pub struct OnShelf {
    entry: Entry,
    described: Described,
}

impl OnShelf {
    pub fn new(entry: Entry) -> Result<OnShelf> {
        Ok(OnShelf { entry, described: Described::on_shelf(entry)? })
    }

    /// The right answer, or else the rule that the input breaks.
    pub fn solve(&self, input: &str) -> Result<String, String> {
        Ok(self.entry.solve(&self.described.validate(input)?))
    }

    /// `None` if the input is illegal, or the entry has no checker.
    pub(crate) fn check(&self, input: &str, output: &[u8]) -> Option<Judgement> {
        let input = self.described.validate(input).ok()?;
        Some(match self.entry.check(&input, &visible(output))? {
            Ok(()) => Judgement::new(Verdict::Accepted, None),
            Err(fault) => Judgement::new(Verdict::WrongAnswer, Some(Remark::CheckerSaid(fault))),
        })
    }
}

/// The solution runs in a process of its own, under limits like any other reference.
pub fn reference(entry: Entry, limits: Limits) -> Result<Reference> {
    let program = this_program(&[SOLVE, &entry.id().to_string()], limits)?;
    let helper = Helper::built_in("the shelf's solution".to_owned(), program, Site::Boj);
    Ok(Reference::new(helper, Origin::Shelf))
}

/// What that process does.
pub fn serve(problem: &str) -> Result<()> {
    let entry = studylog_shelf::entry_for(&ProblemId::new(problem)).context("no such entry")?;
    match OnShelf::new(entry)?.solve(&io::read_to_string(io::stdin())?) {
        Ok(answer) => Ok(io::stdout().write_all(answer.as_bytes())?),
        Err(_) => std::process::exit(Reference::NOT_MY_INPUT),
    }
}

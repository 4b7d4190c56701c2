//! An entry of the shelf, as the judge asks for it: a reference and a checker.
//!
//! The entry's code is written for the inputs that its description allows. A learner's own rules may
//! allow more, so every input is held to the description before that code sees it.

use std::io::{self, Write};

use anyhow::{Context, Result};
use studylog_base::text::visible;
use studylog_base::{Limits, ProblemId, Site, Verdict};
use studylog_judge::{Helper, Judgement, Origin, Reference, Remark};
use studylog_runner::serve_as_host;
use studylog_shelf::Entry;

use crate::inputs::Described;
use crate::this_program::{command_for, this_program};

pub const SOLVE: &str = "--internal-shelf";
pub const HOST: &str = "--internal-shelf-host";

pub struct OnShelf {
    entry: Entry,
    described: Described,
}

impl OnShelf {
    pub fn new(entry: Entry) -> Result<OnShelf> {
        Ok(OnShelf { entry, described: Described::on_shelf(entry)? })
    }

    /// The input with its spacing put right, or else the rule that it breaks.
    pub fn validate(&self, input: &str) -> Result<String, String> {
        self.described.validate(input)
    }

    /// The right answer, or else the rule that the input breaks.
    pub fn solve(&self, input: &str) -> Result<String, String> {
        Ok(self.entry.solve(&self.validate(input)?))
    }

    /// `None` if the input is illegal, or the entry has no checker.
    pub(crate) fn check(&self, input: &str, output: &[u8]) -> Option<Judgement> {
        let input = self.validate(input).ok()?;
        Some(match self.entry.check(&input, &visible(output))? {
            Ok(()) => Judgement::new(Verdict::Accepted, None),
            Err(fault) => Judgement::new(Verdict::WrongAnswer, Some(Remark::CheckerSaid(fault))),
        })
    }
}

/// The solution runs in a process of its own, under limits like any other reference.
pub fn reference(entry: Entry, limits: Limits) -> Result<Reference> {
    let id = entry.id().to_string();
    let program = this_program(&[SOLVE, &id], limits)?.with_host(command_for(&[HOST, &id])?);
    let helper = Helper::built_in("the shelf's solution".to_owned(), program, Site::Boj);
    Ok(Reference::new(helper, Origin::Shelf))
}

/// What that process does.
pub fn serve(problem: &str) -> Result<()> {
    match find(problem)?.solve(&io::read_to_string(io::stdin())?) {
        Ok(answer) => Ok(io::stdout().write_all(answer.as_bytes())?),
        Err(_) => std::process::exit(Reference::NOT_MY_INPUT),
    }
}

/// What its host does.
pub fn host(problem: &str) -> Result<()> {
    let on_shelf = find(problem)?;
    serve_as_host(|input| on_shelf.solve(input).ok())
}

fn find(problem: &str) -> Result<OnShelf> {
    OnShelf::new(studylog_shelf::entry_for(&ProblemId::new(problem)).context("no such entry")?)
}

//! `describe`: prints the description of a problem's input, to read or to start another from.

use anyhow::{bail, Result};
use studylog_base::ProblemId;
use studylog_shelf::Entry;

use crate::options::TextOptions;
use crate::output::Reply;
use crate::problems;

#[derive(clap::Args)]
pub struct Arguments {
    /// A problem on the shelf or in your log, such as 1753 or programmers:43165
    problem: String,
    #[command(flatten)]
    text: TextOptions,
}

pub fn run(Arguments { problem, text }: Arguments) -> Result<Reply> {
    let id = ProblemId::new(&problem);
    let logged = problems::open_if_logged(&problems::log()?, &id, text.encoding)?;
    let own = logged.map(|logged| logged.description()).transpose()?.flatten();
    match (own, studylog_shelf::entry_for(&id)) {
        (Some(description), _) => Ok(description.to_owned().into()),
        (None, Some(entry)) => Ok(with_heading(entry)?.into()),
        (None, None) => bail!(
            "there is no description of {problem:?}. Start from a similar one: 1753 has a graph, \
             7576 a grid, 2805 a list, 10828 commands and programmers:42861 a function"
        ),
    }
}

/// The heading is a comment, so the whole can be saved and given as `--input`.
fn with_heading(entry: Entry) -> Result<String> {
    let facts = entry.facts()?;
    let limits = facts.limits.in_words().map(|limits| format!(": {limits}")).unwrap_or_default();
    let mut text = format!("# {} {} ({}){limits}\n", entry.id(), facts.title, facts.korean_title);
    if entry.has_promise() {
        text +=
            "# The shelf checks a further promise of its statement, which this does not state.\n";
    }
    if facts.ignore_case {
        text += "# Its answers may be in either letter case.\n";
    }
    if let Some(tolerance) = facts.tolerance {
        text += &format!("# Its answers may have an error of {tolerance:e}.\n");
    }
    if entry.has_several_answers() {
        text += "# It has several right answers.\n";
    }
    Ok(text + &facts.input)
}

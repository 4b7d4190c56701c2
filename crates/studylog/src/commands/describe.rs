//! `describe`: prints the description of a problem's input, to read or to start another from.

use anyhow::{bail, Result};
use studylog_base::ProblemId;
use studylog_shelf::{Entry, Need};

use crate::options::TextOptions;
use crate::output::Reply;
use crate::problems;

#[derive(clap::Args)]
pub struct Arguments {
    /// A BOJ number, or SITE:ID for a problem of your log
    problem: String,
    #[command(flatten)]
    text: TextOptions,
}

pub fn run(Arguments { problem, text }: Arguments) -> Result<Reply> {
    let id = ProblemId::new(&problem);
    let logged = problems::open_if_logged(&problems::log()?, &id, text.encoding)?;
    let own = logged.map(|logged| logged.description()).transpose()?.flatten();
    match (own, studylog_shelf::entry_for(&id)?) {
        (Some(description), _) => Ok(description.to_owned().into()),
        (None, Some(entry)) => Ok(with_heading(&id, entry).into()),
        (None, None) => bail!(
            "there is no description of {problem:?}. Start from a similar one: 1753 has a graph, \
             7576 a grid, 2805 a list and 10828 commands"
        ),
    }
}

/// The heading is a comment, so the whole can be saved and given as `--input`.
fn with_heading(
    id: &ProblemId,
    Entry { title, korean_title, needs, input, limits }: Entry,
) -> String {
    let needs = match needs {
        None => "",
        Some(Need::IgnoreCase) => "# Its answers may be in either letter case.\n",
        Some(Need::Tolerance) => "# Its answers need --tolerance.\n",
        Some(Need::Checker) => "# It has several right answers, so it needs --checker.\n",
    };
    format!(
        "# {id} {title} ({korean_title}): {} s, {} MB\n{needs}{input}",
        limits.base().seconds,
        limits.base().megabytes
    )
}

//! `import`: brings in a BaekjoonHub repository.

use std::path::PathBuf;

use anyhow::{bail, Result};
use studylog_notebook::edits::import::{import, Repository};

use crate::output::{tell_notes, Reply};
use crate::{problems, scores};

#[derive(clap::Args)]
pub struct Arguments {
    /// Your clone of the repository
    #[arg(value_name = "DIR")]
    repository: PathBuf,
}

pub fn run(Arguments { repository }: Arguments) -> Result<Reply> {
    let log = problems::log_to_change()?;
    let scores = scores::partial_scores(&repository);
    let has_history = scores.is_some();
    let partial_scores = scores.unwrap_or_default();
    let imported = import(&log, &Repository { path: &repository, partial_scores })?;
    tell_notes(imported.notes);

    // The list can be long, so the totals come last.
    let mut text = String::new();
    for (reason, paths) in &imported.skipped {
        text += &format!("Skipped, because {reason}:\n");
        text.extend(paths.iter().map(|path| format!("    {}\n", path.display())));
        text += "\n";
    }
    if imported.problems_found == 0 {
        bail!(
            "nothing was imported: {repository:?} is not a BaekjoonHub repository, or has no \
             solution with full marks.\n{text}"
        );
    }
    text += &format!(
        "New problems: {}. New solutions: {}. Already in the log: {}. Skipped: {}.\n",
        imported.new_problems,
        imported.new_sources,
        imported.old_sources,
        imported.skipped.values().map(Vec::len).sum::<usize>()
    );
    if imported.new_sources > 0 {
        text += "They are kept as accepted by their sites. None was run.\n";
    }
    if imported.new_sources > 0 && !has_history {
        text +=
            "There is no whole git history to read, so a partial score on BOJ looks like a full one.\n";
    }
    if imported.new_samples > 0 {
        text += &format!("New samples: {}.\n", imported.new_samples);
    }
    if imported.in_other_languages > 0 {
        text +=
            &format!("In a language that studylog cannot run: {}.\n", imported.in_other_languages);
    }
    Ok(Reply::shown(&text))
}
